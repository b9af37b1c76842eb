### What pupils and coaches read, in English. A line end inside a message counts as a space.
### In a list of columns, `|` parts the headings, and `>` aligns one to the right.


## Reports

verdict = { $code ->
    [AC] accepted
   *[WA] wrong answer
    [TLE] time limit exceeded
    [MLE] memory limit exceeded
    [OLE] output limit exceeded
    [RE] runtime error
    [CE] compile error
    }
killed-by = It was killed by { $signal ->
    [4] SIGILL, an illegal instruction (often a function that ends without `return`)
    [5] SIGTRAP, a trap (often a function that ends without `return`)
    [6] SIGABRT, an abort (a failed assertion or an uncaught exception)
    [7] SIGBUS, a bus error (a bad memory access)
    [8] SIGFPE, an arithmetic error (usually a division by zero)
    [9] SIGKILL, a forced stop
    [11] SIGSEGV, a segmentation fault (often an index outside an array)
    [13] SIGPIPE, a write to a closed pipe
    [15] SIGTERM, a request to terminate
    [25] SIGXFSZ, a file that grew too large
   *[other] signal { $signal }
    }.
tests-run = { $count ->
    [one] 1 test
   *[other] { $count } tests
    } run, { $passed } passed; at most { $time } ms and { $memory }.
more-failures = ... and { $count ->
    [one] 1 more failure
   *[other] { $count } more failures
    }; --verbose lists them.
tests-skipped = { $count ->
    [one] 1 test
   *[other] { $count } tests
    } skipped; --all runs them.
tests-of-subtasks-skipped = { $count ->
    [one] 1 test
   *[other] { $count } tests
    } of lost subtasks skipped; --all runs them.
more-findings = ... and { $count ->
    [one] 1 more finding
   *[other] { $count } more findings
    }; `judge --verbose` shows all.
more-lines = ... and { $count ->
    [one] 1 more line
   *[other] { $count } more lines
    }
stress-no-failure = No failure on { $count ->
    [one] 1 input
   *[other] { $count } inputs
    }.
stress-no-failure-up-to = No failure on { $count ->
    [one] 1 input
   *[other] { $count } inputs
    }, with N up to { $largest }.
stress-shrunk = { $verdict }, found on try { $count } and shrunk.
stress-found = { $verdict }, found on try { $count }.
stress-unrepeatable = { $verdict }, found on try { $count }. It does not repeat: the same input
    has also passed.
stress-rulings = Inputs whose answers rest on our own rulings were left out; --rulings tries
    them too.
stress-saved = The input is saved in { $file }.
unnamed-task = your task
score = { $verdict }, { $points } of { $most } points
points-of = { $points } of { $most }
task-in = { $task } in { $language }
limits = limits { $limits }
limits-ours = limits { $limits } (ours)
limits-and-subtasks-ours = subtasks and limits (ours): { $limits }
tests-columns = test|verdict|>CPU time|>memory
subtasks-columns = subtask|verdict|>points
our-subtasks-columns = subtask (ours)|verdict|>points
first-failure = First failure
compiler-says = The compiler says:
finding-label = Finding [{ $name }]
finding-label-with-line = Finding [{ $name }], line { $line }
note-label = Note
inferred-label = Inferred
example-heading = A small input that fails
example-heading-of-test = A small input that fails: test { $test }
example-never-ends = It did not end, and was stopped.
exhibit-input = Input
exhibit-answer = Right answer
exhibit-output = Its output
nothing = (nothing)
line-answering = Line { $line }, the answer to { $question }:
line-of-output = Line { $line }:
expected = expected
found = found
end-of-output = the end of the output
checker-share = The checker gives { $percent }% of the test's points
checker-points = The checker gives only { $points } of the test's points
checker-rejects = The checker rejects the output
end-of-stderr = The end of its standard error:
wrote-too-much = It wrote more than { $limit } MB.
was-refused-memory = It asked for more memory than the system would give.
stopped-at-memory = It was stopped at { $used }; the limit is { $limit } MB.
used-memory = It used { $used }; the limit is { $limit } MB.
stopped-asleep = It was stopped after { $wall } ms, only { $cpu } of them on the CPU. Is it
    waiting?
stopped-at-time = It was stopped at { $used } ms of CPU time; the limit is { $limit } s.
used-time = It used { $used } ms of CPU time; the limit is { $limit } s.
exit-code = It ended with exit code { $code }.
building = building
building-programs = preparing the task's programs
running-test = test { $number } of { $count }: { $name }
watching = Save { $name } to have it judged again. Ctrl-C ends this.


## Notes on a verdict

note-runtime = { $kind ->
    [jvm] the JVM
   *[interpreter] the interpreter
    } ({ $name }) alone takes { $memory }, and the limit is { $limit } MB.
    To let this language take part, raise --memory-limit.
note-margin = test { $test } took { $percent }% of the { $limit ->
   *[time] time limit. A real judge may be slower.
    [memory] memory limit. A real judge may count memory otherwise.
    }
note-encoding = the source seems to be saved as { $encoding }, and was converted. A real judge
    may refuse it: save it as plain UTF-8.
note-address-space = the global variables reserve { $memory }, though the solution uses less. A
    judge that counts address space, as SIO2 does, would refuse that: make the arrays smaller.
note-sample-memory = even the sample takes too much memory: either the solution reserves it up
    front, or its interpreter or runtime alone exceeds the limit.
note-named-files = standard output was judged. The original judge wants the solution to read
    { $input } and write { $output }, in the current folder.
note-named-output = standard output was judged. The original judge wants the solution to write
    { $output }, in the current folder.
test-looks-wrong = test { $test } itself looks wrong: { $why }.
solve-answers-otherwise = `olymp solve` answers otherwise
input-is-saved = the input of { $test } is saved in { $file }.
sandbox-only-64-bit = the sandbox runs only 64-bit programs. --no-sandbox turns it off.
sandbox-refusal = the solution was refused something, probably by the sandbox, which keeps it
    from your files, other processes and the network. --no-sandbox turns it off.
sandbox-closed-path = the source names { $path }, which the sandbox does not let it open.
    --no-sandbox turns it off.
sandbox-shortfall = this system lacks { $lacks }, so a solution can { $gaps }.
sandbox-gap-files = read and change your files
sandbox-gap-emptying = empty your files
sandbox-gap-permissions = change your files' permissions
sandbox-gap-signals = signal your processes
sandbox-gap-network = use the network
sandbox-no-copies = No changed copy of a source is tried, unless you pass --no-sandbox.


## Everyday errors

cannot = cannot { $verb } { $object }: { $cause }
error-label = error
warning-label = warning
no-such-file = No such file or directory
permission-denied = Permission denied
not-a-file = { $name } is not a file
not-a-solution = { $name } is not executable (a Linux binary, or a script that starts with
    `#!`), and not a source ({ $extensions }); run anything else with `-- COMMAND`
task-is-missing = the task is missing. In place of TASK, put its name ({ $tasks }) or the folder
    of its tests:
no-such-task = there is no task, file or folder called { $name }. The built-in tasks are
    { $tasks }
solution-is-missing = name a SOLUTION after the task, or `-- COMMAND`
generator-needs-model = --generator needs a --model to answer its inputs
stress-has-no-task = name a task before the solution, or give both --model and --generator
stress-has-no-inputs = the solution passes the task's tests, and { $why }


## Tasks and their programs

not-a-task = { $path } is not a task. Name a package's folder, a zip or tgz archive of one, a
    folder of tests, or a .json or .prob file of Competitive Companion or cph
task-is-interactive = { $place }: this is an interactive task, which olymp cannot judge
task-has-grader = { $place }: this is a task with a grader, which olymp cannot judge
task-is-output-only = { $place }: this is an output-only task, which olymp cannot judge
folder-has-no-tests = { $folder } holds no tests. A test is two files, such as 1.in with 1.out,
    in/1 with out/1, input0.txt with output0.txt, or 01 with 01.a
test-is-half = the other file of this test is missing
test-has-no-answer = { $test } has no answer among the tests. Add one, or name a right solution
    with --model
files-unpaired = { $count ->
        [one] passed over 1 file with no input or answer to pair with: { $names }
       *[other] passed over { $count } files with no input or answer to pair with: { $names }
    }
time-limit-assumed = the task states no time limit, so { $seconds } s is assumed; --time-limit
    sets it.
memory-limit-assumed = the task states no memory limit, so { $megabytes } MB is assumed;
    --memory-limit sets it.
time-limit-derived = the package states no time limit. By its format's rule it is { $seconds } s:
    { $factor } times the { $longest } s of its slowest right solution here, rounded up.
    --time-limit sets another, and saves timing them.
time-limit-underived = the package states no time limit, and none of its right solutions runs
    here, so it is { $seconds } s. --time-limit sets another.


## Inspecting a task

inspect-shape = Shape of the input
inspect-shape-untrusted = Shape of the input (a guess, not trusted)
inspect-limits = Limits
inspect-input = Input
inspect-output = Output
inspect-tests = Tests
inspect-points = Points
inspect-checker = Checker
inspect-model = Model
inspect-validator = Validator
inspect-generator = Generator
inspect-standard = standard
inspect-built-in = built in
inspect-none = none
inspect-missing = Missing
inspect-time-rule = { $factor } times the slowest right solution, { $megabytes } MB
inspect-test-counts = { $count }; samples: { $samples }; without an answer: { $unanswered }
inspect-pass-or-fail = { $points }, pass or fail
inspect-by-words = word by word
inspect-any-case = in any letter case
inspect-by-lines = each on its line
inspect-same-spaces = with the same spaces
inspect-absolute = absolute error { $error }
inspect-relative = relative error { $error }
inspect-subtasks-columns = subtask|>tests|>points|needs
inspect-solutions-columns = solution|label|verdict|>points|>CPU time|agrees
inspect-agrees = yes
inspect-disagrees = NO
inspect-not-judged = Not judged
inspect-as-labelled = As labelled: { $agreeing } of { $count }.
inspect-gain = { $why }. { $part ->
    [validator] With --validator, new inputs would be known to be valid.
    [model] With --model, the diagnosis could try new inputs.
   *[generator] With --shape or --generator, the diagnosis would have new inputs to try.
    }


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

