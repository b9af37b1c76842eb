### What pupils and coaches read, in Polish. A line end inside a message counts as a space.
### In a list of columns, `|` parts the headings, and `>` aligns one to the right.


## Reports

verdict = { $code ->
    [AC] zaakceptowano
   *[WA] zła odpowiedź
    [TLE] przekroczono limit czasu
    [MLE] przekroczono limit pamięci
    [OLE] przekroczono limit wyjścia
    [RE] błąd wykonania
    [CE] błąd kompilacji
    }
killed-by = Program przerwał sygnał { $signal ->
    [4] SIGILL: niedozwolona instrukcja (często funkcja bez `return`)
    [5] SIGTRAP: pułapka (często funkcja bez `return`)
    [6] SIGABRT: niespełniona asercja lub niezłapany wyjątek
    [7] SIGBUS: błędny dostęp do pamięci
    [8] SIGFPE: błąd arytmetyczny (zwykle dzielenie przez zero)
    [9] SIGKILL: wymuszone zakończenie
    [11] SIGSEGV: naruszenie ochrony pamięci (często indeks poza tablicą)
    [13] SIGPIPE: zapis do zamkniętego potoku
    [15] SIGTERM: żądanie zakończenia
    [25] SIGXFSZ: zbyt duży plik
   *[other] { $signal }
    }.
tests-run = Uruchomiono { $count ->
    [one] 1 test
    [few] { $count } testy
   *[many] { $count } testów
    }, zaliczono { $passed }; najwyżej { $time } ms i { $memory }.
more-failures = ... i jeszcze { $count ->
    [one] 1 niezaliczony test
    [few] { $count } niezaliczone testy
   *[many] { $count } niezaliczonych testów
    }; całą listę pokaże --verbose.
tests-skipped = Pominięto { $count ->
    [one] 1 test
    [few] { $count } testy
   *[many] { $count } testów
    }; --all uruchamia wszystkie.
tests-of-subtasks-skipped = Pominięto { $count ->
    [one] 1 test
    [few] { $count } testy
   *[many] { $count } testów
    } z niezaliczonych podzadań; --all uruchamia wszystkie.
more-findings = ... i jeszcze { $count ->
    [one] 1 wskazówka
    [few] { $count } wskazówki
   *[many] { $count } wskazówek
    }; wszystkie pokaże `judge --verbose`.
more-lines = ... i jeszcze { $count ->
    [one] 1 wiersz
    [few] { $count } wiersze
   *[many] { $count } wierszy
    }
stress-no-failure = Nie znaleziono błędu w { $count ->
    [one] 1 próbie
   *[other] { $count } próbach
    }.
stress-no-failure-up-to = Nie znaleziono błędu w { $count ->
    [one] 1 próbie
   *[other] { $count } próbach
    }, dla N do { $largest }.
stress-shrunk = { $verdict }: błąd znaleziono w { $count }. próbie, a dane zmniejszono.
stress-found = { $verdict }: błąd znaleziono w { $count }. próbie.
stress-unrepeatable = { $verdict }: błąd znaleziono w { $count }. próbie. Nie powtarza się: dla
    tych samych danych wynik bywa dobry.
stress-rulings = Pominięto dane, dla których wynik zależy od naszych ustaleń; --rulings sprawdza
    także je.
stress-saved = Dane zapisano w { $file }.
unnamed-task = twoje zadanie
score = { $verdict }, { $points } na { $most } pkt
points-of = { $points } na { $most }
task-in = { $task }, język { $language }
limits = limity { $limits }
limits-ours = limity { $limits } (nasze)
limits-and-subtasks-ours = podzadania i limity (nasze): { $limits }
tests-columns = test|werdykt|>czas CPU|>pamięć
subtasks-columns = podzadanie|werdykt|>punkty
our-subtasks-columns = podzadanie (nasze)|werdykt|>punkty
first-failure = Pierwszy niezaliczony test
compiler-says = Komunikat kompilatora:
finding-label = Wskazówka [{ $name }]
finding-label-with-line = Wskazówka [{ $name }], wiersz { $line }
note-label = Uwaga
inferred-label = Dane odgadnięte
example-heading = Małe dane, na których program się myli
example-heading-of-test = Małe dane, na których program się myli: test { $test }
example-never-ends = Program się nie zakończył i został zatrzymany.
exhibit-input = Wejście
exhibit-answer = Poprawny wynik
exhibit-output = Wynik programu
nothing = (nic)
line-answering = Wiersz { $line }, odpowiedź na { $question }:
line-of-output = Wiersz { $line }:
expected = oczekiwano
found = wypisano
end-of-output = koniec wyjścia
checker-share = Sprawdzarka przyznaje { $percent }% punktów za test
checker-points = Sprawdzarka przyznaje za ten test tylko { $points } pkt
checker-rejects = Sprawdzarka odrzuca wynik
end-of-stderr = Koniec standardowego wyjścia błędów:
wrote-too-much = Program wypisał ponad { $limit } MB.
was-refused-memory = Program zażądał więcej pamięci, niż system może przydzielić.
stopped-at-memory = Program zatrzymano przy { $used }; limit to { $limit } MB.
used-memory = Program zużył { $used }; limit to { $limit } MB.
stopped-asleep = Program zatrzymano po { $wall } ms, z których liczył tylko { $cpu }. Czy na coś
    czeka?
stopped-at-time = Program zatrzymano po { $used } ms pracy procesora; limit to { $limit } s.
used-time = Program działał { $used } ms; limit to { $limit } s.
exit-code = Program zakończył się z kodem { $code }.
building = kompilowanie
building-programs = przygotowywanie programów zadania
running-test = test { $number } z { $count }: { $name }
watching = Zapisz { $name }, aby sprawdzić ponownie. Ctrl-C kończy.


## Notes on a verdict

note-runtime = { $kind ->
    [jvm] sama maszyna JVM
   *[interpreter] sam interpreter
    } ({ $name }) zajmuje { $memory }, a limit to { $limit } MB.
    Aby dopuścić ten język, zwiększ --memory-limit.
note-margin = test { $test } zajął { $percent }% limitu { $limit ->
   *[time] czasu. Prawdziwa sprawdzarka może być wolniejsza.
    [memory] pamięci. Prawdziwa sprawdzarka może liczyć pamięć inaczej.
    }
note-encoding = kod wygląda na zapisany jako { $encoding } i został przekodowany. Prawdziwa
    sprawdzarka może go odrzucić: zapisz go jako zwykły UTF-8.
note-address-space = zmienne globalne rezerwują { $memory }, choć program zużywa mniej.
    Sprawdzarka, która liczy całą zarezerwowaną pamięć, jak SIO2, odrzuci go: zmniejsz tablice.
note-sample-memory = już przykład zajmuje za dużo pamięci: program rezerwuje ją z góry albo sam
    jego interpreter przekracza limit.
note-named-files = oceniono standardowe wyjście. Oryginalna sprawdzarka wymaga czytania z
    { $input } i pisania do { $output } w bieżącym katalogu.
note-named-output = oceniono standardowe wyjście. Oryginalna sprawdzarka wymaga pisania do
    { $output } w bieżącym katalogu.
test-looks-wrong = sam test { $test } wygląda na błędny: { $why }.
solve-answers-otherwise = `olymp solve` daje inny wynik
input-is-saved = dane testu { $test } zapisano w { $file }.
sandbox-only-64-bit = piaskownica uruchamia tylko programy 64-bitowe. Wyłącza ją opcja
    --no-sandbox.
sandbox-refusal = programowi czegoś odmówiono. Zapewne zrobiła to piaskownica, która odcina go
    od twoich plików, innych procesów i sieci. Wyłącza ją opcja --no-sandbox.
sandbox-closed-path = w kodzie jest ścieżka { $path }, której piaskownica nie pozwala otworzyć.
    Wyłącza ją opcja --no-sandbox.
sandbox-shortfall = w tym systemie brakuje: { $lacks }, więc rozwiązanie może { $gaps }.
sandbox-gap-files = czytać i zmieniać twoje pliki
sandbox-gap-emptying = opróżniać twoje pliki
sandbox-gap-permissions = zmieniać uprawnienia twoich plików
sandbox-gap-signals = wysyłać sygnały do twoich procesów
sandbox-gap-network = korzystać z sieci
sandbox-no-copies = Zmienione kopie kodu nie są uruchamiane, chyba że podasz --no-sandbox.


## Everyday errors

cannot = { $verb ->
    [read] nie można odczytać
    [write] nie można zapisać
    [run] nie można uruchomić
   *[other] nie można użyć
    } { $object }: { $cause }
error-label = błąd
warning-label = ostrzeżenie
no-such-file = nie ma takiego pliku ani katalogu
permission-denied = brak uprawnień
not-a-file = { $name } nie jest plikiem
not-a-solution = { $name } nie jest ani programem (plikiem wykonywalnym Linuksa lub skryptem z
    `#!`), ani kodem źródłowym ({ $extensions }); wszystko inne uruchom przez `-- POLECENIE`
task-is-missing = brakuje zadania. Zamiast TASK wpisz jego nazwę ({ $tasks }) albo katalog z
    testami:
no-such-task = nie ma zadania, pliku ani katalogu o nazwie { $name }. Wbudowane zadania to
    { $tasks }
solution-is-missing = po zadaniu podaj plik z rozwiązaniem albo `-- POLECENIE`
generator-needs-model = --generator wymaga opcji --model, która da poprawne wyniki
stress-has-no-task = podaj zadanie przed rozwiązaniem albo obie opcje: --model i --generator
stress-has-no-inputs = rozwiązanie przechodzi testy zadania, a { $why }


## Tasks and their programs

not-a-task = { $path } nie jest zadaniem. Podaj folder z paczką, jej archiwum zip lub tgz, folder
    z testami albo plik .json lub .prob z Competitive Companion lub cph
task-is-interactive = { $place }: to zadanie interaktywne, a takich olymp nie sprawdza
task-has-grader = { $place }: to zadanie z biblioteczką (grader), a takich olymp nie sprawdza
task-is-output-only = { $place }: w tym zadaniu oddaje się same wyniki (output-only), a takich
    olymp nie sprawdza
folder-has-no-tests = w { $folder } nie ma testów. Test to dwa pliki, na przykład 1.in i 1.out,
    in/1 i out/1, input0.txt i output0.txt albo 01 i 01.a
test-is-half = brakuje drugiego pliku tego testu
test-has-no-answer = { $test } nie ma wśród testów swojej odpowiedzi. Dodaj ją albo wskaż poprawne
    rozwiązanie opcją --model
files-unpaired = { $count ->
        [one] pominięto 1 plik, do którego nie pasuje żadne wejście ani odpowiedź: { $names }
        [few] pominięto { $count } pliki, do których nie pasuje żadne wejście ani odpowiedź: { $names }
       *[many] pominięto { $count } plików, do których nie pasuje żadne wejście ani odpowiedź: { $names }
    }
time-limit-assumed = zadanie nie podaje limitu czasu, więc przyjęto { $seconds } s; ustawia go
    opcja --time-limit.
memory-limit-assumed = zadanie nie podaje limitu pamięci, więc przyjęto { $megabytes } MB; ustawia
    go opcja --memory-limit.
time-limit-derived = paczka nie podaje limitu czasu. Według zasad jej formatu wynosi on
    { $seconds } s: to czas jej najwolniejszego poprawnego rozwiązania na tym komputerze
    ({ $longest } s) razy { $factor }, zaokrąglony w górę. Opcja --time-limit ustawia inny limit i
    oszczędza mierzenia.
time-limit-underived = paczka nie podaje limitu czasu, a żadne z jej poprawnych rozwiązań tu nie
    działa, więc przyjęto { $seconds } s. Opcja --time-limit ustawia inny.


## Inspecting a task

inspect-shape = Format wejścia
inspect-shape-untrusted = Format wejścia (odgadnięty, niepewny)
inspect-limits = Limity
inspect-input = Wejście
inspect-output = Wyjście
inspect-tests = Testy
inspect-points = Punkty
inspect-checker = Sprawdzarka
inspect-model = Rozwiązanie wzorcowe
inspect-validator = Weryfikator wejścia
inspect-generator = Generator
inspect-standard = standardowe
inspect-built-in = w programie olymp
inspect-none = brak
inspect-missing = Czego brakuje
inspect-time-rule = czas najwolniejszego poprawnego rozwiązania razy { $factor }, { $megabytes }
    MB
inspect-test-counts = { $count }; przykładowe: { $samples }; bez wyniku: { $unanswered }
inspect-pass-or-fail = { $points }, wszystko albo nic
inspect-by-words = słowo po słowie
inspect-any-case = bez względu na wielkość liter
inspect-by-lines = z podziałem na wiersze
inspect-same-spaces = z tymi samymi odstępami
inspect-absolute = błąd bezwzględny { $error }
inspect-relative = błąd względny { $error }
inspect-subtasks-columns = podzadanie|>testy|>punkty|wymaga
inspect-solutions-columns = rozwiązanie|etykieta|werdykt|>punkty|>czas CPU|zgodne
inspect-agrees = tak
inspect-disagrees = NIE
inspect-not-judged = Nie oceniono
inspect-as-labelled = Zgodnie z etykietą: { $agreeing } z { $count }.
inspect-gain = { $why }. { $part ->
    [validator] Z opcją --validator nowe dane byłyby na pewno poprawne.
    [model] Z opcją --model diagnoza mogłaby sprawdzać nowe dane.
   *[generator] Z opcją --shape lub --generator diagnoza miałaby nowe dane do sprawdzenia.
    }


## Shapes of inputs

shape-not-learnt = nie udało się ustalić formatu wejścia, bo { $why }
shape-quarrel = poprawne rozwiązania dają różne wyniki dla danych w odgadniętym formacie
shape-crashes-model = rozwiązanie wzorcowe nie działa dla danych w odgadniętym formacie
shape-gives-nothing = żadne dane w odgadniętym formacie nie nadały się do użycia
no-new-inputs = nie można tworzyć nowych danych: { $why }. Opisz wejście opcją --shape albo
    podaj --generator.
no-new-inputs-without-model = nie można sprawdzić nowych danych: { $why }. Podaj poprawne
    rozwiązanie, choćby wolne, opcją --model.
inferred-input = te dane powstały z formatu odgadniętego z innych danych. Sprawdź w treści
    zadania, czy są dozwolone.


## Findings

finding-guess = przypuszczenie: { $text }
finding-inferred = przypuszczenie, na podstawie wygenerowanych danych, które mogą być niepoprawne: { $text }
finding-happens-on = Dzieje się to w wierszu { $line }.


## Small changes



## Grading a class



## Feedback pages



## The built-in tasks

