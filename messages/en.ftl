### What pupils and coaches read, in English. A line end inside a message counts as a space.


## Reports



## Notes on a verdict



## Everyday errors



## Tasks and their programs



## Inspecting a task

inspect-shape = Shape of the input
inspect-shape-untrusted = Shape of the input (a guess, not trusted)


## Shapes of inputs

shape-not-learnt = the input's shape was not learnt, since { $why }
shape-quarrel = the right solutions disagree on an input made from the guess
shape-crashes-model = the model fails on an input made from the guess
shape-gives-nothing = no input made from the guess could be used
no-new-inputs = no new inputs can be made: { $why }. Describe the input with --shape, or give a
    --generator.
no-new-inputs-without-model = no new inputs can be tried: { $why }. Give a right solution, even
    a slow one, with --model.
inferred-input = this input was made from a format inferred from other inputs. Check against the
    statement that it is allowed.


## Findings

finding-guess = a guess: { $text }
finding-inferred = a guess, from a made-up input that may not be allowed: { $text }
finding-happens-on = That happens on line { $line }.


## Small changes



## Grading a class



## Feedback pages



## The built-in tasks

