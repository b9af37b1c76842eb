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
limits-at-least = limits at least { $limits }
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
answer-is-empty = its answer is empty
note-real-numbers =
    on test { $test } the numbers differ from the answer's by at most 0.000001. The task states no
    rule, so olymp guesses that this is allowed. --tolerance sets the error that is, and 0 allows none.
note-no-break-spaces =
    a failed test has no-break spaces between its words, and they are kept. If it was pasted from a
    web page, type them again as plain spaces.
input-is-saved = the input of { $test } is saved in { $file }.
sandbox-only-64-bit = the sandbox runs only 64-bit programs. --no-sandbox turns it off.
sandbox-refusal = the solution was refused something, probably by the sandbox, which keeps it
    from your files, other processes and the network. --no-sandbox turns it off.
sandbox-closed-path = the source names { $path }, which the sandbox does not let it open.
    --no-sandbox turns the sandbox off.
sandbox-shortfall = this system lacks { $lacks }, so a solution can { $gaps }.
sandbox-gap-files = read and change your files
sandbox-gap-emptying = empty your files
sandbox-gap-permissions = change your files' permissions
sandbox-gap-signals = signal your processes
sandbox-gap-network = use the network
sandbox-no-copies = No changed copy of a source is tried, unless you pass --no-sandbox.


## Everyday errors

cannot = cannot { $verb } { $object }: { $cause }
file-in-the-way =
    refusing to write { $path }: it is there already, and is another kind of file. Move it, or give
    another name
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
format-is-unread = this is a package of { $format }, whose points and checker olymp cannot read
settings-are-missing =
    this belongs to a package whose { $settings } is missing, so its points and checker are unknown
tests-are-grouped =
    by their names, tests such as 1a and 1b are taken for a group, which earns its points only if all
    of them pass.
case-is-the-checkers = --ignore-case cannot apply: the checker { $checker } decides what is right
named-files-are-one = the input and the output cannot both be the file { $name }
checker-lies-beside =
    { $name } may be the task's checker, and is not used. If several answers are right, give it with
    --checker.
only-samples = these tests are only samples, so a wrong solution may well pass them.
samples-earn-nothing = { $count ->
        [one] by its name, one test is taken for a sample, which earns no points.
       *[other] by their names, { $count } tests are taken for samples, which earn no points.
    }
test-has-no-answer = { $test } has no answer among the tests. Add one, or name a right solution
    with --model
files-unpaired = { $count ->
        [one] passed over 1 file with no input or answer to pair with: { $names }
       *[other] passed over { $count } files with no input or answer to pair with: { $names }
    }
task-has-no-model = the task has no model
task-has-no-validator = the task has no validator
model-is-unusable = the model { $name } { $why }
validator-is-unusable = the validator { $name } { $why }
model-answers-otherwise = the model { $name } gives another answer on test { $test }
model-earns-part = the model { $name } earns only a part of the points on test { $test }
model-fails = the model { $name } { $how } on test { $test }
model-cannot-answer = some tests have no answer, and no model can give one: { $why }
timing-model = timing { $name } on { $test }
building-solution-of-package = building { $name }
time-limit-assumed = the task states no time limit, so { $seconds } s is assumed; --time-limit
    sets it.
memory-limit-assumed = the task states no memory limit, so { $megabytes } MB is assumed;
    --memory-limit sets it.
time-limit-derived =
    the package states no time limit. By its format's rule it is { $seconds } s: { $factor } times
    the { $longest } s of the slowest solution that must fit it, as timed here, rounded up.
    --time-limit sets another, and saves timing them.
time-limit-at-least =
    the package states no time limit. By its format's rule it is at least { $seconds } s, which is
    enough for this verdict. --time-limit sets another.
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
inspect-reals = a long decimal is a real number (a guess)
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
shape-no-tests = no test has anything in it
shape-not-ascii = the tests have characters that are not ASCII
shape-no-layout = no layout of counts and lines fits all the tests
shape-uncounted = the tests have lines or values that nothing counts
shape-ragged = the tests have rows of pairs or triples, which often depend on one another
shape-brackets = the tests have brackets, which may have to match
shape-pattern = words in the tests mix letters, digits or signs, and may follow a pattern
shape-blank-lines = the tests have blank lines that the guess lacks
shape-misfit = test { $test } does not fit the given shape: { $why }
shape-quarrel = the right solutions disagree on an input made from the guess
shape-crashes-model = the model fails on an input made from the guess
shape-gives-nothing = no input made from the guess could be used
trying-input = input { $number }, { $bytes } B
shrinking-input = shrinking an input of { $bytes } B
no-new-inputs = no new inputs can be made: { $why }. Describe the input with --shape, or give a
    --generator.
no-new-inputs-without-model = no new inputs can be tried: { $why }. Give a right solution, even
    a slow one, with --model.
inferred-input = this input was made from a format inferred from other inputs. Check against the
    statement that it is allowed.


## Findings

# A finding's last sentence is its advice, which gives way to a small change if one is found.

finding-guess = a guess: { $text }
finding-inferred = a guess, from a made-up input that may not be allowed: { $text }
finding-on-test = on test { $test }, { $text }
finding-happens-on = That happens on line { $line }.

finding-file-name = the solution uses the file `{ $name }`.
advice-two-files = This task's files are { $input } and { $output }.
advice-one-file = This task's only file is { $name }.
advice-no-files = This task has no files: read standard input, and print to standard output.
advice-files-unknown =
    The tests name no files. If the statement does, give their names with --input-file and
    --output-file; or else read standard input, and print to standard output.
note-wrong-case =
    the output differs from the answer only in letter case. If the statement allows any case, judge
    with --ignore-case.
layout-test-count = the solution first reads a number of tests, but an input holds just one.
layout-q-in-head = the solution reads Q on the first line, but Q stands after the N values.
layout-q-before-values = the solution reads Q before the N values, but Q stands after them.
layout-head-reversed = the solution takes the numbers of the first line in the wrong order.
layout-no-q = the solution never reads Q, and takes it for a query.
layout-values-apart = the solution wants each value on a line of its own, but several share one
    line.
layout-values-together = the solution wants the values on one line, but they stand on several.
layout-queries-together = the solution wants the queries on one line, but each has a line of its
    own.
layout-head-apart = the solution wants the numbers of the first line on lines of their own.
advice-layout = It answers rightly if the input is laid out as it expects, so read the statement's
    section on the input again.
finding-second-reader = the program reads past the end of the input. This line opens a second reader
    of `System.in`, but the first has already taken the input into its buffer. Use one reader for
    everything.

finding-byte-order-mark = the output starts with a byte order mark (BOM), an invisible character
    that a judge takes for part of the first answer. Write plain ASCII.
finding-missing-line-ends = answers run together in `{ $found }`. Put a space or a line end after
    each.
finding-float-output = `{ $found }` is printed with a decimal point, and a judge wants a whole number.
    { $language ->
        [python] Divide with `//`, since `/` always gives a float.
       *[other] Keep it in an integer variable.
    }
finding-printed-list = the answers are printed as a list, with brackets or commas. Print each by
    itself.
finding-misspelt-word = `{ $found }` is misspelt. The word must be exactly one of: { $words }.
finding-wrong-case =
    `{ $found }` must be written as `{ $expected }`: letter case counts. If the statement allows any
    case, judge with --ignore-case.
finding-prompts = the output holds text besides the answers, starting with `{ $found }`. A judge
    reads prompts and labels as answers, so remove them.
finding-split-output = part of the answer goes to the output file, and the rest to the screen. Only
    the file is judged: write all of it there.
finding-precision = the numbers are right but for the digits after the point. Print more of them.
finding-precision-exact = the numbers are right but for the digits after the point. Print as many as
    the answer has or, if the statement allows an error, give it with --tolerance.
finding-wrong-order = the answers are right, but they come in another order than the queries.
    Remember each query's place, and print in the original order.
finding-not-an-answer = `{ $found }` cannot be an answer. Print only what the statement asks for.
finding-stray-output = the right answers are all there, with { $count ->
        [one] a stray value
       *[other] { $count } stray values
    } among them. Print only what the statement asks for, and nothing for debugging.
finding-no-output = nothing is printed, on any input that was tried.
finding-unclosed-output = nothing is printed. What is written to this stream waits in a buffer
    until it is closed or flushed, and the program never does that.
finding-missing-answers = the output stops early, after { $printed } of { $wanted } values. Check
    where the loop that prints ends, and that every case prints something.

finding-special-case = on small inputs, the wrong answers are all about one case: { $case }. The
    { $others } answers about other cases are right, so see how the solution treats this one.
finding-too-large-by = on small inputs, each wrong number is too large by exactly { $error }. Check
    where the counting starts, and where it ends.
finding-too-small-by = on small inputs, each wrong number is too small by exactly { $error }. Check
    where the counting starts, and where it ends.
finding-carry-over = a query gets the right answer when it comes first, but not after others. So one
    query leaves something behind for the next: look for a variable or an array that is changed and
    not reset.
finding-carry-over-in = a query gets the right answer when it comes first, but not after others.
    This line changes `{ $name }`, and nothing resets it for the next query.
finding-unrepeatable = the failure does not repeat: the same input has also passed. Look for a use
    of chance or the clock{ $language ->
        [c] , a variable with no value, or a bad index.
        [cpp] , a variable with no value, or a bad index.
       *[other] , or of an order that is not fixed.
    }

finding-uninitialised = a variable is used before it has a value ({ $said }), and the result depends
    on what was in memory. Give it a starting value.
finding-unset-memory = something is read before it has a value: the result depends on what fresh
    memory holds. Only global variables start as zeros, so give local variables and arrays a
    starting value.
finding-no-address = `scanf` needs the address of the variable that it is to fill. Put `&` before
    its name.
finding-windows-format = `%I64d` and `%I64u` work only on Windows; on Linux, which judges run, they
    take just 32 bits of the number. Write `%lld` or `%llu`.
finding-format = the format does not fit the variable ({ $said }). Write `{ $format }`.
finding-mixed-streams = the program uses both C's functions, such as `{ $old }`, and `{ $new }`.
    After this line each has a buffer of its own, so the text gets out of order. Use only one of the
    two.
finding-boxed-comparison = between two objects, such as `Integer` or `String`, `==` and `!=` ask
    whether they are one and the same, and not whether their values are equal. Compare them with
    `equals`.
finding-exit-code = the answers are right, but the program ends with exit code { $code }. A judge
    takes any code but 0 for a crash: { $language ->
        [c] end `int main` with `return 0`.
        [cpp] end `main` with `return 0`.
       *[other] let the program end normally.
    }

crash-values = At that moment, { $values }.
crash-declared = `{ $array }` is declared on line { $line }.
crash-out-of-bounds = an index is outside its array
crash-out-of-bounds-advice = An array of n elements has the indices 0 to n - 1: check the index, and
    the array's size.
crash-out-of-range = an index is outside its array, or a number is too large for its variable
crash-out-of-range-advice = Check the bounds; an `integer` may hold only up to 32767, a `longint`
    about 2*10^9, and `int64` more.
crash-empty-container = an element is taken from a container that is empty
crash-empty-container-advice = Check first that something is left in it.
crash-bad-address = the program touches memory that is not its own
crash-bad-address-advice = The usual causes are an index far outside its array, and a pointer that
    points nowhere.
crash-freed-memory = memory is used after it was given back
crash-freed-memory-advice = A pointer goes stale when its memory is freed or moved, as a local
    array's is when its function returns.
crash-bad-size = an array is made with a size that is negative or huge
crash-bad-size-advice = Check that the size has been read before it is used.
crash-overflow = a number is too large for its type
crash-overflow-advice = { $language ->
        [python] Keep to whole numbers, which have no limit.
       *[other] A 32-bit integer holds only about 2*10^9, and { wide-integer } 9*10^18: both the
            variable and the arithmetic must be wide enough.
    }
wide-integer = { $language ->
        [java] `long`
        [pascal] `int64`
        [rust] `i64`
       *[other] `long long`
    }
crash-below-least = a subtraction goes below the least value of its type
crash-below-least-advice = An unsigned number, such as a `u64` or a `usize`, cannot go below zero:
    use `i64`, or compare before you subtract.
crash-division-by-zero = a number is divided by zero
crash-division-by-zero-advice = Find out when the divisor is 0, and treat that case by itself.
crash-stack-overflow = the stack runs out
crash-stack-overflow-advice = Look for a recursion that goes too deep or never ends{ $language ->
        [python] , and use a loop in its place.
        [java] , and use a loop in its place.
       *[other] , or for a huge local array.
    }
crash-no-return = a function can end without `return`, although it promises a value
crash-no-return-advice = Return a value on every path, or declare the function `void`.
crash-comparison = the comparison for sorting contradicts itself
crash-comparison-advice = { $language ->
        [cpp] Of two equal elements, neither may come first: use `>` or `<`, and not `>=` or `<=`.
       *[other] It must call equal elements equal, and turn round when the two are swapped.
    }
crash-unsorted-search = a binary search runs on elements that are not in ascending order
crash-unsorted-search-advice = Sort them first, and search only the part of the array that is
    filled.
crash-end-of-input = the program reads past the end of the input
crash-end-of-input-advice = Count what it reads against the statement, and remove any last read that
    only waits for a key.
crash-bad-number = what is read is not a number of the type that is asked for
crash-bad-number-advice = { $language ->
        [python] It may have a decimal point, or be a line with several numbers.
       *[other] It may be too large for the type, have a decimal point, or hold spaces or a line
            end.
    }
crash-line-layout = a line of the input does not hold as many numbers as the program expects
crash-line-layout-advice = Compare with the statement's sample.
crash-file-name = the program opens a file that does not exist
crash-file-name-advice =
    The statement says where the input comes from; if that is a file, --input-file gives its name.
crash-missing-key = something is looked up that is not there
crash-missing-key-advice = Check that it is stored before it is looked up, and in the very same
    form.
crash-unknown-name = a name is used that has no value here
crash-unknown-name-advice = Check its spelling, and that it is set or imported on every path to this
    line.
crash-wrong-type = a value is of the wrong type
crash-wrong-type-advice = Follow the value back to where it is made: it may be text, a float or
    `None`.
crash-crash = the program stops with an error
crash-crash-advice = Try it on the input that fails.

finding-keeps-running = even on a tiny input, the solution is still running long after it should
    have ended.
finding-keeps-printing = even on a tiny input, the solution keeps printing.
finding-keeps-growing = even on a tiny input, the solution keeps taking memory.
advice-loop = Check that every turn of a loop brings it closer to its end.
advice-loop-or-count = Check that every turn of a loop brings it closer to its end, and that it does
    not count up to one of the large numbers.
finding-grows-with-values = a few numbers are enough to pass the limit, if they are large. So the
    work grows with the size of the numbers: do not count up to them, or keep a table that they
    index.
finding-waiting = the solution waits, and uses no CPU meanwhile. Nobody will press a key or answer
    it: remove every pause.
finding-too-slow = the solution is too slow on the largest inputs.
finding-growth = the time grows like { $formula }: from { $first } to { $second }.
finding-steep-growth = the time grows faster than the input: from { $first } to { $second }.
finding-growth-kind = That is on one kind of input: { $kind }.
finding-hot-line = This line takes { $percent }% of it.
finding-hot-line-called = This line, called from line { $caller }, takes { $percent }% of it.
advice-per-query = Each query goes through the data again: do that work once, before the queries.
advice-fewer-steps = Work out how many steps that makes at the largest N, and look for a method with
    fewer.
advice-sort-once = Sorting is quick only if it is done once.
advice-list-copies = Changing the front or the middle of a list, or taking a slice, copies its
    elements.
advice-hidden-loop = This call is a loop of its own: it goes through the whole list.
advice-strlen = `strlen` goes through the whole text each time.
finding-copied-argument = this function takes a container by value, so each call on line { $caller }
    copies all of it, and that is where the time goes. Take it by reference: put `&` before its
    name.
finding-debugging = printing to standard error takes time too, and it is done in { $writes } pieces.
    Remove it.
finding-flush = the output is sent in { $writes } pieces, each a slow call to the system.
    { $style ->
        [endl] Print `'\n'` in place of `endl`, and start with `ios::sync_with_stdio(false);
            cin.tie(nullptr);`.
        [cout] Start with `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [flush] Do not flush after each answer.
        [java] Gather it in a `StringBuilder`, and print that once.
        [rust] Write it through a `BufWriter`.
       *[other] Gather it, and print it once.
    }
finding-slow-input = { $percent }% of the time goes to lines that read. { $style ->
        [cin] Start with `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [scanner] `Scanner` is very slow: read with a `BufferedReader` or a `StreamTokenizer`.
        [input] Read it all at once, with `sys.stdin.read().split()`.
       *[other] Read text or whole numbers, which is quicker than reading fractions.
    }
finding-huge-request = the program asks for more memory than there is. Check the size that it asks
    for: multiply the number of elements by the bytes of one.
finding-large-arrays = the arrays are too large for { $limit } MB: { $arrays }. Use a smaller type,
    and keep only what is needed later.
finding-array-takes = `{ $name }` on line { $line } takes { $size }
finding-memory-up-front = the solution takes { $size } even on the smallest input, so it reserves
    that up front. Check the sizes and the types of its arrays.
finding-grows-here = memory grows by { $size } on this line; the limit is { $limit } MB.
finding-grows-in = memory grows by { $size } on this line (`{ $name }`, from line { $line }); the
    limit is { $limit } MB.
finding-grows-also = Line { $line } adds { $size }.
finding-grows-with-test = memory grows from { $least } on the smallest test to { $most } on this
    one.
finding-grows-per-number = memory grows with the input, from { $least } on the sample to { $most }:
    about { $each } B for each number.
advice-keep-less = Keep only what is needed later, and in the smallest type that holds it.
advice-no-tree = A map or a set takes 32 bytes or more for each element: count in a plain array.

error-other = the compiler stops here: { $said }. Mend this first, since later errors often follow
    from it.
error-suggested-header = The compiler suggests `#include { $header }`.
error-windows-header = this header exists only on Windows, and judges run Linux. Remove it, and
    every call that needs it.
error-missing-header = there is no header of that name. Check its spelling{ $language ->
        [cpp] ; standard C++ headers have no `.h`.
       *[other] , and that it is one of C and not of C++.
    }
error-stream-arrows = the arrows point the wrong way. Read with `cin >> x`, and print with `cout <<
    x`.
error-read-into-pointer = `>>` cannot read into a pointer; for `char*`, C++20 dropped it. Read into
    a `string`, an array or one element, or pass `--compiler-flags=-std=c++17` if your judge uses
    that.
error-array-too-large = an array is too large to build: it takes over 2 GB. Multiply its sizes and
    the bytes of one element, and compare that with the memory limit.
error-main = the program must start in a function that is declared as `int main()`.
error-unknown-name = the compiler does not know a name here. Check its spelling, that it is declared
    above and in this block, { $language ->
        [cpp] and the `#include` and `using namespace std;`.
        [c] and the `#include`.
       *[other] and the `import`.
    }
error-name-clash = the standard library already uses this name. Give yours another.
error-mixed-types = { $language ->
        [java] the value may not fit the variable. Give the variable the wider type.
       *[other] `min` and `max` need two values of one type. Write `0LL` for a `long long` zero, or
            `min<long long>(a, b)`.
    }
error-semicolon = { $language ->
        [pascal] a `;` is missing at the end of the line before, or one stands before `else`.
       *[other] a `;` is missing, here or at the end of the line before.
    }
error-python-2 = this is Python 2. In Python 3, write `print(x)`.
error-indentation = the lines of one block must be indented alike. Use spaces only, four for each
    level.
caution-crt = on a real judge, the unit `crt` breaks every line of the output at column 80, even
    inside a number. Here it was kept from that. Remove it from `uses`.
caution-outdated-c = gcc 14 and later refuse line { $line }, and so may a real judge: { $said }.
caution-add-header = Add `#include { $header }`.

note-nothing-found = no cause was found. Work the small input through by hand, and print the
    solution's variables to standard error to see where its values first differ from yours.
note-nothing-found-explain = no cause was found. Work the small input through by hand, and see where
    the solution's values first differ from yours. `olymp explain { $task } FILE` shows the steps
    for an input.
note-nothing-found-no-input = no cause was found. Think of what only a large input brings: large
    sums, full arrays, and rare cases.
note-nothing-slow = no slow line was found. Count the solution's steps on the largest
    input: about 10^8 simple ones fit in a second, and far fewer in Python.
note-only-large-input = no small input was found to fail: the smallest has { $count } values.
    `--save FILE` keeps the input of the first failed test.
note-only-large-test = no small input was found to fail: the smallest, test { $test }, has
    { $count } values. `--save FILE` keeps the input of the first failed test.
note-limit-hides-fault = the limit hides another fault: with more time and memory, the solution
    still fails.
note-right-so-far = the answers are right as far as they were seen: on { $right } of { $all ->
        [one] 1 test
       *[other] { $all } tests
    }, given more time and memory.
note-test-laid-out-otherwise = test { $test } is not laid out as the statement says, and passes once
    it is. `olymp validate` shows where.
note-test-beyond-limits = test { $test } is beyond the statement's limits.
note-failure-beyond-limits = the test that fails is beyond the statement's limits.
note-give-source = given the source in place of a program, the diagnosis could also point at lines.
note-no-changes = no change to the source was tried, since this system cannot keep a changed copy
    from writing to your files. --no-sandbox tries them all the same.
note-source-takes-no-checks = this source does not build with checks, so bad indices and overflows
    may go unseen.
note-machine-has-no-checks = a build with checks does not work here, so bad indices and overflows
    may go unseen. It needs the compiler's sanitizers (libasan and libubsan), and no `ulimit -v`.
note-no-addr2line = with `addr2line` from binutils, the diagnosis could point at more lines.
note-step-failed = a step of the diagnosis failed: { $why }.
note-diagnosis-panicked =
    the search for the cause met a bug in olymp ({ $words }). The verdict and the points stand.
note-diagnosis-crashed = the search for the cause crashed. The verdict and the points stand.
note-diagnosis-slow =
    the search for the cause was stopped after { $seconds } s. The verdict and the points stand.
note-diagnosis-hungry =
    the search for the cause was stopped, since it took over { $megabytes } MB. The verdict and the
    points stand.
step-small-inputs = trying small inputs
step-seeking-input = looking for a small input that fails
step-behind-limit = looking behind the limit: { $test }
step-building-checks = building with checks
step-checking = checking { $test }
step-known-mistakes = comparing with known mistakes
step-layouts = trying other layouts of the input
step-file-names = trying the right file names
step-timing = timing N = { $size }
step-watching = watching a run
missing-compiler = { $language } needs `{ $program }`, which is not on the PATH. On Debian or
    Ubuntu: sudo apt install { $package }
finding-failing-branch = every failing run that was traced ({ $failing }) reaches this line, and
    none of those that pass ({ $passing }). Check this line, and the condition that leads to it.
finding-slow-on-short-input = the solution does not end in time, although the input is short: a loop
    never ends, or takes far too many steps.

## Small changes

trying-changes = trying small changes
change-of-line = with this line changed to `{ $code }`, the solution passes the input that it failed.
change-of-two-lines =
    with this line changed to `{ $code }`, and line { $line } to `{ $other }`, the solution passes
    the input that it failed.
change-of-lines = with these lines changed, the solution passes the input that it failed: { $lines }.
change-removed = without this line, the solution passes the input that it failed.
change-added-before = with `{ $code }` added before this line, the solution passes the input that it failed.
change-added-after = with `{ $code }` added after this line, the solution passes the input that it failed.
change-moved-before = with `{ $code }` moved to before line { $line }, the solution passes the input that it failed.
change-moved-after = with `{ $code }` moved to after line { $line }, the solution passes the input that it failed.
change-passes = It then passes { $tests ->
        [one] the test
       *[other] all { $tests } tests
    }.
change-passes-some = It then passes every test that it was run on ({ $tests }).
change-is-over-a-limit = But on test { $test } it then takes too much time or memory.
change-agrees = It also agrees with the model on { $inputs ->
        [one] one new input
       *[other] { $inputs } new inputs
    }.
change-without-new-inputs = No new inputs were at hand to try it on.
change-advice = Work out why, since the change may only make up for a slip nearby.



## Grading a class

class-pupil = pupil
class-total = total
class-incomplete = incomplete
class-sent-nothing = nothing handed in
class-open-marks = ? is not a score: the reason stands below.
class-not-graded = Not graded
class-choices = Choices to check
class-failures = Failures
class-shared-mistakes = Shared mistakes
class-similar = Alike, and worth a look
class-notes = Notes
class-passed-over = Passed over
class-and = { $first } and { $second }
class-more-files = ... and { $count ->
        [one] 1 more file
       *[other] { $count } more files
    }
class-verdict-on-test = { $verdict } on test { $test }
class-mistake-of = { $name }, { $count } pupils
class-task-guessed =
    { $file } names no task and solves no sample. It was graded for { $task }, as that is what the
    others have solved.
class-kept-best =
    { $file } counts for { $task }, as the best version. The others, with their points: { $others }.
class-kept-newest =
    { $file } counts for { $task }, as the newest version. The others, with their points:
    { $others }.
class-similar-pair = { $first } and { $second } ({ $task }) are { $percent }% alike.
class-similar-caveat =
    Names, layout and comments were left out. This proves nothing: honest solutions can be alike
    too, so read both.
class-building = building { $number } of { $count }: { $file }
class-placing = finding the task of { $file }
class-pupil-of = pupil { $number } of { $count }: { $file }
class-no-folder =
    { $path } is not a folder, nor a zip or tgz archive. Give one solution to `olymp judge`
class-no-sources = { $path } holds no source ({ $kinds })
class-nothing-graded = no solution could be graded on this machine
class-parts-of-one-task = --checker, --model and the like belong to one task: name it with --task
class-tasks-of-one-name = two tasks are called { $name }: rename one
class-table-format = --table takes a name that ends in .xlsx or .csv, not { $path }
table-in-the-way =
    refusing to write { $path }: it is there already, and holds more than a table of olymp's. Move
    it, or give --table another name
table-has-changed =
    { $path } has changed since the points were written to it, so the causes are not added.

reason-unreadable = it cannot be read: { $why }
reason-link = it is a link to { $target }
reason-irregular = it is not an ordinary file
reason-archive = it is an archive that olymp cannot open
reason-bad-archive =
    it is an archive that olymp cannot open ({ $why }). Ask for it again, or unpack it
reason-empty-archive = the archive is empty
reason-too-deep = it is past the limit of { $most } archives, one inside another
reason-other-language = olymp does not build .{ $extension } files
reason-no-extension = it looks like a source: give it its language's extension
reason-not-a-source = it is not a source
reason-no-source = no source was handed in
reason-template = there is only the editor's untouched template
reason-draft = there are only working files, which were never handed in
reason-machine = the computer that grades cannot read, build or run it
reason-solves-no-sample = its path names no task, and it solves no task's sample
reason-does-not-compile = its path names no task, and it does not compile
reason-compile-error = its path names no task, and it does not compile ({ $error })
reason-not-set = it is for { $task }, which was not set
reason-seems-for = it seems to be for { $other }, not for { $task }
reason-doubled = { $count } files for { $task }, which would score { $scores }
reason-ambiguous = the roster does not settle whether “{ $name }” is this pupil
advice-unpack = To have it graded, unpack it
advice-name-task = Put the task in its name, or use --task
advice-keep = Keep one, or use --keep best or --keep newest
advice-keep-one = Keep one
advice-same-times = Their times do not tell which is the newest. Keep one, or use --keep best
advice-full-name = Name the files as the roster names their pupil

roster-matched = taken to be the pupil whose files are named { $names }.
roster-unlisted = not on the roster.
roster-ambiguous =
    left in a row of its own, since the roster does not settle who this is. It fits: { $names }.
roster-too-large = { $path } is over the limit of { $most } KB for a roster
roster-not-text = { $path } is not text. Save the roster as CSV
roster-no-heading =
    it is unclear which columns of { $path } hold the names. Head them `Name`, or `First name` and
    `Surname`
roster-empty = { $path } names no pupil


## Feedback pages

page-class = The class's results
page-for-coach = This page is for the coach alone. Hand each pupil only their own page.
page-sent-nothing = No file of yours was found.
page-ambiguous = It is unclear whether some files are yours. Ask your teacher.
page-secret-test = The tests are secret, so what could give one away is left out here.
page-linked =
    This file is reached by a link and may be somebody else's, so only its points are shown.
page-subtasks = Subtasks
page-in-the-way =
    refusing to write { $path }: it is there already, and is no page of olymp's. Move it, or give
    --feedback another folder
page-is-edited = { $edited } may have been edited, so it stays as it is. The new page is { $new }.
pages-put-away =
    { $count ->
        [one] one page of an earlier run is now in { $folder }.
       *[other] { $count } pages of an earlier run are now in { $folder }.
    }


## The built-in tasks

solution-other-languages = this is Rust. For C++ add --lang cpp, and for Python --lang py.
subtask-unlimited = no further limits
threshold-subtask-small-values = every value ≤ { $most }
threshold-question = query { $number } (threshold { $threshold })
threshold-trait-one-task = a threshold that one task reaches
threshold-trait-all-tasks = a threshold that takes all the tasks
threshold-trait-exact = a threshold that the best tasks meet exactly
threshold-trait-inexact = a threshold that the best tasks do not meet exactly
threshold-trait-large-total = an input whose values add up to over 2^31
threshold-hint-narrow-sums = sums or thresholds are kept in 32 bits, which overflow. Three
    values of 10^9 already pass what an `int` holds, and the total can reach 2*10^14: use
    { wide-integer }.
threshold-hint-strictly-above = the score must pass the threshold (`>`, `upper_bound`), where
    reaching it is enough. Use `>=` or `lower_bound`.
threshold-hint-smallest-first = the values are sorted the wrong way, smallest first. The fewest
    tasks are the most valuable ones: sort in descending order.
threshold-hint-unsorted = the tasks are taken in the order of the input. Any of them may be
    chosen, so sort them first, the most valuable in front.
threshold-hint-zero-based = every answer is one too small: it is the index of the last task,
    counted from 0, and not the number of tasks.
threshold-hint-duplicates-dropped = tasks of equal value are counted once, as in a set. Each of
    them can be solved, so keep them all in a list.
threshold-hint-text-order = the values are sorted as text, where 9 comes after 100. Turn them
    into numbers before you sort them.
threshold-hint-part-unsorted = the sorting misses the first or the last value. Check both ends
    of the range: an array that counts from 1 is sorted from `a + 1` to `a + n + 1`.
threshold-heading = { $count ->
    [one] { $count } task
   *[other] { $count } tasks
    } worth { $total } in all
threshold-table = { $heading }, the most valuable first:
threshold-table-sampled = { $heading }, the most valuable first (some rows):
threshold-columns = >solved|>task|>value|>running total|
threshold-takes = Threshold { $threshold } takes { $count ->
    [one] { $count } task
   *[other] { $count } tasks
    }:
threshold-solve-one = Solve task { $tasks }
threshold-solve-several = Solve tasks { $tasks }
threshold-scores = That scores { $score } ≥ { $threshold }
threshold-one-fewer = One task fewer scores only { $score }
threshold-more = ... and { $count ->
    [one] { $count } more threshold
   *[other] { $count } more thresholds
    }
threshold-legend = Each block is a task, as wide as its value, the most valuable first.
threshold-legend-merged = Tasks side by side, the most valuable first. Those too thin to draw
    are merged.
threshold-mark = threshold { $threshold }
threshold-reached = { $count ->
    [one] { $count } task
   *[other] { $count } tasks
    }, running total { $score }
pebbles-subtask-small = N ≤ { $most }, at most two decimals
pebbles-subtask-two-decimals = at most two decimals
pebbles-subtask-more-decimals = some size has more decimals, cut by our ruling
pebbles-question = query { $number } (size { $size })
pebbles-question-winner = who wins
pebbles-trait-winner = who wins
pebbles-trait-smallest = the smallest size
pebbles-trait-largest = the largest size
pebbles-trait-shared = a size that several pebbles have
pebbles-trait-no-point = an input with a size that has no decimal point
pebbles-trait-one-decimal = an input with a size that has one decimal
pebbles-hint-float-times-100 = sizes go through a float, and `x * 100` is cut to a whole number.
    A float holds 0.29 as 0.28999..., so that gives 28. Read the digits as text instead.
pebbles-hint-rounded = sizes are rounded to two decimals. By our ruling the later digits are
    cut, so 4.309 is 4.30. The original judge may never ask.
pebbles-hint-uncut = all the decimals are compared. Only two count, so by our ruling 4.301 and
    4.309 are the same size.
pebbles-hint-short-decimals = a lone decimal is taken for hundredths, so 4.3 is read as 4.03. It
    stands for 4.30: pad it with a zero.
pebbles-hint-dense-position = equal sizes are counted once, as in a set. Every smaller pebble
    takes up a position, so among 1, 1 and 2 the 2 is third.
pebbles-hint-last-position = among equal sizes the last position is printed. The first is
    wanted: 1 + the number of strictly smaller pebbles.
pebbles-hint-any-position = the binary search stops at the first equal size that it meets, which
    need not be the first in the row. Go on to the left, as `lower_bound` does.
pebbles-hint-largest-first = the pebbles are sorted the wrong way. Position 1 belongs to the
    smallest.
pebbles-hint-zero-based = positions are counted from 0. The smallest pebble is at position 1.
pebbles-hint-swapped-players = the winner is the wrong way round. Martynas scores the first,
    third, fifth ... query, and the higher score wins.
pebbles-hint-no-draw = equal scores are given to a player. They are a draw: print LYGIOSIOS.
pebbles-hint-narrow-scores = the scores are kept in 32 bits, which overflow. They can reach
    5*10^11: use { wide-integer }.
pebbles-hint-text-order = the sizes are compared as text, where 9 comes after 10, and 4.3 is not
    4.30. Turn each into a whole number of hundredths.
pebbles-hint-part-unsorted = the sorting misses the first or the last size. Check both ends of
    the range: an array that counts from 1 is sorted from `a + 1` to `a + n + 1`.
pebbles-hint-unsorted = the sizes are searched in the order of the input. A position is a place
    in the sorted row, so sort them first.
pebbles-hint-whole-part = only the whole part of a size is used, so 4.3 and 4.7 count as equal.
    Multiply by 100 before the decimals are dropped, or better, read the digits as text.
pebbles-heading = { $count ->
    [one] { $count } pebble
   *[other] { $count } pebbles
    }, the smallest first
pebbles-heading-sampled = { $heading } (some of them)
pebbles-row-columns = >position|>size|called by
pebbles-call-columns = player|>calls|>smaller|>position|>score
pebbles-more = ... and { $count ->
    [one] { $count } more call
   *[other] { $count } more calls
    }
pebbles-draw = A draw: { $word }.
pebbles-wins = { $player } wins.
pebbles-legend = A call scores the position of its size. Equal sizes share the first of their
    places.
pebbles-row-labels = place|size|position|called by
pebbles-shared-position = { $position } for each
cups-subtask-small = N, P and Q ≤ { $most }
cups-question = query { $number } (cup { $cup })
cups-trait-first = the first cup
cups-trait-last = the last cup
cups-trait-empty = a cup that ends empty
cups-trait-full = a cup that ends full
cups-trait-partly-filled = the cup that ends partly filled
cups-trait-no-remainder = a total that fills whole cups exactly
cups-hint-one-pass = the pouring stops after one pass. A pass makes room behind it, so it must
    start again from the first cup until nothing moves.
cups-hint-few-passes = the pouring stops after too few passes. It can take N - 1 of them, when
    only the last cup is empty: go on until nothing moves.
cups-hint-packed-left = the chocolate is packed to the left. Each cup is poured into the next,
    so it is the last cups that end up full.
cups-hint-zero-based = each answer is for the cup to the right of the one asked for. Cups are
    numbered from 1, and arrays from 0.
cups-hint-narrow-total = the total is kept in 16 bits, which overflow. It can reach 4 000 000:
    use `int`, or in Pascal `longint`.
cups-hint-no-cap = what is left for a cup is not kept between 0 and the capacity. A cup holds at
    most P, and never less than nothing.
cups-hint-past-last-cup = the last cup is poured too, into a cup that is not there, so chocolate
    is lost. The loop must stop at the last cup but one.
cups-hint-remainder-lost = every cup comes out either full or empty. The one in front of the
    full cups holds what is left over: the total modulo P.
cups-heading = { $count ->
    [one] { $count } cup
   *[other] { $count } cups
    } of capacity { $capacity }
cups-heading-averaged = { $heading }, neighbours averaged
cups-heading-sampled = { $heading } (some passes)
cups-summary = After { $passes ->
    [one] { $passes } pass
   *[other] { $passes } passes
    }, the total of { $total } is { $full ->
    [one] { $full } full cup
   *[other] { $full } full cups
    } and { $over } over.
cups-summary-at-least = After at least { $passes ->
    [one] { $passes } pass
   *[other] { $passes } passes
    }, the total of { $total } is { $full ->
    [one] { $full } full cup
   *[other] { $full } full cups
    } and { $over } over.
cups-cup = cup
cups-start = start
cups-pass = pass { $number }
cups-end = end
cups-end-state = The end state: nothing moves any more. The answers come from this row.
cups-columns = >cup|>room to its right|>ends with
cups-more = ... and { $count ->
    [one] { $count } more cup
   *[other] { $count } more cups
    }
