### What pupils and coaches read, in Polish. A line end inside a message counts as a space.


## Reports



## Notes on a verdict



## Everyday errors



## Tasks and their programs



## Inspecting a task



## Shapes of inputs



## Findings



## Small changes



## Grading a class



## Feedback pages



## The built-in tasks

