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
task-has-no-model = zadanie nie ma rozwiązania wzorcowego
task-has-no-validator = zadanie nie ma weryfikatora wejścia
model-is-unusable = nie można użyć rozwiązania wzorcowego { $name } ({ $why })
validator-is-unusable = nie można użyć weryfikatora { $name } ({ $why })
model-answers-otherwise = rozwiązanie wzorcowe { $name } daje inną odpowiedź w teście { $test }
model-earns-part = rozwiązanie wzorcowe { $name } dostaje tylko część punktów za test { $test }
model-fails = rozwiązanie wzorcowe { $name } zawodzi w teście { $test } ({ $how })
timing-model = pomiar czasu { $name } w teście { $test }
building-solution-of-package = kompilacja { $name }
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

class-pupil = uczeń
class-total = suma
class-incomplete = niepełny wynik
class-sent-nothing = nic nie oddano
class-open-marks = ? to nie wynik: powód podano niżej.
class-not-graded = Nieocenione
class-choices = Wybory do sprawdzenia
class-failures = Błędne rozwiązania
class-shared-mistakes = Wspólne błędy
class-similar = Podobne, warto obejrzeć
class-notes = Uwagi
class-passed-over = Pominięto
class-and = { $first } i { $second }
class-more-files = ... i jeszcze { $count ->
        [one] 1 plik
        [few] { $count } pliki
       *[many] { $count } plików
    }
class-verdict-on-test = { $verdict } na teście { $test }
class-mistake-of = { $name }, { $count } uczniów
class-task-guessed =
    plik { $file } nie ma w nazwie zadania i nie przechodzi żadnego testu przykładowego. Oceniono go
    jako { $task }, bo to zadanie rozwiązywali pozostali.
class-kept-best =
    w zadaniu { $task } liczy się { $file }, jako najlepsza wersja. Pozostałe i ich punkty:
    { $others }.
class-kept-newest =
    w zadaniu { $task } liczy się { $file }, jako najnowsza wersja. Pozostałe i ich punkty:
    { $others }.
class-similar-pair = { $first } i { $second } ({ $task }) są podobne w { $percent }%.
class-similar-caveat =
    Pominięto nazwy, układ i komentarze. To niczego nie dowodzi: samodzielne rozwiązania też bywają
    podobne, więc przeczytaj oba.
class-building = kompilacja { $number } z { $count }: { $file }
class-placing = ustalanie zadania dla { $file }
class-pupil-of = uczeń { $number } z { $count }: { $file }
class-no-folder =
    { $path } nie jest folderem ani archiwum zip lub tgz. Jedno rozwiązanie sprawdza `olymp judge`
class-no-sources = w { $path } nie ma kodu źródłowego ({ $kinds })
class-nothing-graded = na tym komputerze nie udało się ocenić żadnego rozwiązania
class-parts-of-one-task =
    --checker, --model i podobne opcje dotyczą jednego zadania: podaj je w --task
class-tasks-of-one-name = dwa zadania nazywają się { $name }: zmień nazwę jednego
class-table-format = --table wymaga nazwy zakończonej na .xlsx lub .csv, a nie { $path }

reason-unreadable = nie da się go odczytać: { $why }
reason-link = to dowiązanie do { $target }
reason-irregular = to nie jest zwykły plik
reason-archive = to archiwum, którego olymp nie potrafi otworzyć
reason-bad-archive =
    to archiwum, którego olymp nie potrafi otworzyć ({ $why }). Poproś o nie ponownie albo je
    rozpakuj
reason-empty-archive = archiwum jest puste
reason-too-deep = przekracza limit zagnieżdżenia archiwów, który wynosi { $most }
reason-other-language = olymp nie kompiluje plików .{ $extension }
reason-no-extension = wygląda na kod źródłowy: nadaj mu rozszerzenie jego języka
reason-not-a-source = to nie jest kod źródłowy
reason-no-source = nie oddano kodu źródłowego
reason-template = jest tylko niezmieniony szablon z edytora
reason-draft = są tylko pliki robocze, których nie oddano
reason-machine = komputer sprawdzający nie może go odczytać, skompilować lub uruchomić
reason-solves-no-sample =
    jego ścieżka nie wskazuje zadania, a program nie przechodzi testu przykładowego żadnego z nich
reason-does-not-compile = jego ścieżka nie wskazuje zadania, a program się nie kompiluje
reason-compile-error = jego ścieżka nie wskazuje zadania, a program się nie kompiluje ({ $error })
reason-not-set = dotyczy zadania { $task }, którego nie zadano
reason-seems-for = wygląda na rozwiązanie zadania { $other }, a nie { $task }
reason-doubled = { $count ->
        [few] { $count } pliki
       *[many] { $count } plików
    } do zadania { $task }; ich punkty to { $scores }
reason-ambiguous = lista nie rozstrzyga, czy „{ $name }” to ten uczeń
advice-unpack = Aby je ocenić, rozpakuj je
advice-name-task = Dopisz zadanie do nazwy pliku albo użyj --task
advice-keep = Zostaw jeden albo użyj --keep best lub --keep newest
advice-keep-one = Zostaw jeden
advice-same-times = Z ich dat nie wynika, który jest najnowszy. Zostaw jeden albo użyj --keep best
advice-full-name = Nazwij pliki tak, jak ich autor jest zapisany na liście

roster-matched = przypisano pliki podpisane { $names }.
roster-unlisted = nie ma na liście.
roster-ambiguous = ma osobny wiersz, bo lista nie rozstrzyga, kto to jest. Pasuje do: { $names }.
roster-too-large = { $path } przekracza limit { $most } KB dla listy uczniów
roster-not-text = { $path } nie jest plikiem tekstowym. Zapisz listę jako CSV
roster-no-heading =
    nie wiadomo, w których kolumnach pliku { $path } są nazwiska. Dodaj nagłówek `Uczeń` albo `Imię`
    i `Nazwisko`
roster-empty = w { $path } nie ma żadnego ucznia


## Feedback pages

page-class = Wyniki klasy
page-for-coach = Ta strona jest tylko dla nauczyciela. Każdemu uczniowi przekaż tylko jego stronę.
page-sent-nothing = Nie znaleziono żadnego twojego pliku.
page-ambiguous = Nie wiadomo, czy niektóre pliki są twoje. Zapytaj nauczyciela.
page-secret-test = Testy są tajne, więc pominięto tu to, co mogłoby je zdradzić.
page-linked = Do tego pliku prowadzi dowiązanie i może on być cudzy, więc pokazano tylko punkty.
page-subtasks = Podzadania
page-in-the-way =
    nie zapisano { $path }: ten plik już istnieje i nie jest stroną z olymp. Przenieś go albo podaj
    w --feedback inny folder


## The built-in tasks

solution-other-languages = to jest Rust. Dla C++ dopisz --lang cpp, a dla Pythona --lang py.
subtask-unlimited = bez dodatkowych ograniczeń
threshold-subtask-small-values = każda wartość ≤ { $most }
threshold-question = zapytanie { $number } (próg { $threshold })
threshold-trait-one-task = próg, na który wystarcza jedno zadanie
threshold-trait-all-tasks = próg, który wymaga wszystkich zadań
threshold-trait-exact = próg równy dokładnie sumie najcenniejszych zadań
threshold-trait-inexact = próg, który nie jest równy żadnej sumie najcenniejszych zadań
threshold-trait-large-total = dane, w których suma wartości przekracza 2^31
threshold-hint-narrow-sums = sumy lub progi są trzymane w 32 bitach i się przepełniają. Już trzy
    wartości 10^9 nie mieszczą się w typie `int`, a suma może sięgnąć 2*10^14: użyj `long long` lub
    `u64`.
threshold-hint-strictly-above = program wymaga wyniku większego od progu (`>`, `upper_bound`), a
    wystarczy równy. Użyj `>=` lub `lower_bound`.
threshold-hint-smallest-first = wartości są posortowane w złą stronę, od najmniejszej. Najmniej
    zadań potrzeba, gdy bierzesz najcenniejsze: sortuj malejąco.
threshold-hint-unsorted = zadania są brane w kolejności z wejścia. Wolno wybrać dowolne, więc
    najpierw je posortuj, od najcenniejszego.
threshold-hint-zero-based = każda odpowiedź jest o 1 za mała: to indeks ostatniego zadania,
    liczony od 0, a nie liczba zadań.
threshold-hint-duplicates-dropped = zadania o równej wartości są liczone raz, jak w zbiorze.
    Każde z nich można rozwiązać, więc trzymaj wszystkie na liście.
threshold-hint-text-order = wartości są sortowane jako napisy, a wtedy 9 stoi za 100. Przed
    sortowaniem zamień je na liczby.
threshold-hint-part-unsorted = sortowanie pomija pierwszą lub ostatnią wartość. Sprawdź oba
    końce zakresu: tablicę numerowaną od 1 sortuje się od `a + 1` do `a + n + 1`.
threshold-heading = { $count ->
    [one] { $count } zadanie
    [few] { $count } zadania
   *[many] { $count } zadań
    } o łącznej wartości { $total }
threshold-table = { $heading }, od najcenniejszego:
threshold-table-sampled = { $heading }, od najcenniejszego (wybór):
threshold-columns = >ile zadań|>zadanie|>wartość|>suma|
threshold-takes = Próg { $threshold } wymaga { $count ->
    [one] { $count } zadania
    [few] { $count } zadań
   *[many] { $count } zadań
    }:
threshold-solve-one = Rozwiąż zadanie { $tasks }
threshold-solve-several = Rozwiąż zadania { $tasks }
threshold-scores = To daje { $score } ≥ { $threshold }
threshold-one-fewer = Jedno zadanie mniej daje tylko { $score }
threshold-more = ... i jeszcze { $count ->
    [one] { $count } próg
    [few] { $count } progi
   *[many] { $count } progów
    }
threshold-legend = Każdy blok to zadanie, tym szersze, im cenniejsze. Najcenniejsze są na
    początku.
threshold-legend-merged = Zadania obok siebie, od najcenniejszego. Zbyt wąskie, by je narysować,
    są połączone.
threshold-mark = próg { $threshold }
threshold-reached = { $count ->
    [one] { $count } zadanie
    [few] { $count } zadania
   *[many] { $count } zadań
    }, suma { $score }
pebbles-subtask-small = N ≤ { $most }, najwyżej dwie cyfry po kropce
pebbles-subtask-two-decimals = najwyżej dwie cyfry po kropce
pebbles-subtask-more-decimals = więcej cyfr po kropce (zob. nasze ustalenia)
pebbles-question = zapytanie { $number } (rozmiar { $size })
pebbles-question-winner = pytanie, kto wygrywa
pebbles-trait-winner = wskazanie zwycięzcy
pebbles-trait-smallest = najmniejszy rozmiar
pebbles-trait-largest = największy rozmiar
pebbles-trait-shared = rozmiar wspólny dla kilku kamyków
pebbles-trait-no-point = dane, w których jest rozmiar bez kropki
pebbles-trait-one-decimal = dane, w których jest rozmiar z jedną cyfrą po kropce
pebbles-hint-float-times-100 = rozmiary przechodzą przez typ zmiennoprzecinkowy, a `x * 100`
    jest obcinane do liczby całkowitej. Taki typ pamięta 0.29 jako 0.28999..., więc wychodzi 28.
    Wczytuj cyfry jako napis.
pebbles-hint-rounded = rozmiary są zaokrąglane do dwóch miejsc po kropce. Według naszego
    ustalenia dalsze cyfry się obcina, więc 4.309 to 4.30. Oryginalna sprawdzarka może o to nigdy
    nie pytać.
pebbles-hint-uncut = porównywane są wszystkie cyfry po kropce. Liczą się tylko dwie, więc według
    naszego ustalenia 4.301 i 4.309 to ten sam rozmiar.
pebbles-hint-short-decimals = jedyna cyfra po kropce jest brana za części setne, więc z 4.3 robi
    się 4.03. Ten zapis oznacza 4.30: dopisz zero.
pebbles-hint-dense-position = równe rozmiary są liczone raz, jak w zbiorze. Każdy mniejszy kamyk
    zajmuje miejsce, więc wśród 1, 1 i 2 dwójka jest trzecia.
pebbles-hint-last-position = dla równych rozmiarów wypisywana jest ostatnia pozycja. Potrzebna
    jest pierwsza: 1 + liczba kamyków ściśle mniejszych.
pebbles-hint-any-position = wyszukiwanie binarne kończy się na pierwszym napotkanym równym
    rozmiarze, a ten nie musi być pierwszy w rzędzie. Szukaj dalej w lewo, tak jak `lower_bound`.
pebbles-hint-largest-first = kamyki są posortowane w złą stronę. Pozycję 1 ma najmniejszy.
pebbles-hint-zero-based = pozycje są liczone od 0. Najmniejszy kamyk ma pozycję 1.
pebbles-hint-swapped-players = zwycięzca jest wskazany odwrotnie. Martynas dostaje punkty za
    zapytania pierwsze, trzecie, piąte i tak dalej, a wygrywa wyższa suma.
pebbles-hint-no-draw = przy równych sumach wygrywa jeden z graczy. To remis: wypisz LYGIOSIOS.
pebbles-hint-narrow-scores = sumy punktów są trzymane w 32 bitach i się przepełniają. Mogą
    sięgnąć 5*10^11: użyj `long long` lub `u64`.
pebbles-hint-text-order = rozmiary są porównywane jako napisy, a wtedy 9 stoi za 10, a 4.3 to
    nie 4.30. Zamień każdy na całkowitą liczbę części setnych.
pebbles-hint-part-unsorted = sortowanie pomija pierwszy lub ostatni rozmiar. Sprawdź oba końce
    zakresu: tablicę numerowaną od 1 sortuje się od `a + 1` do `a + n + 1`.
pebbles-hint-unsorted = rozmiary są przeszukiwane w kolejności z wejścia. Pozycja to miejsce w
    posortowanym rzędzie, więc najpierw je posortuj.
pebbles-hint-whole-part = używana jest tylko część całkowita rozmiaru, więc 4.3 i 4.7 wychodzą
    równe. Pomnóż przez 100, zanim odrzucisz część ułamkową, a najlepiej wczytuj cyfry jako napis.
pebbles-heading = { $count ->
    [one] { $count } kamyk
    [few] { $count } kamyki
   *[many] { $count } kamyków
    }, od najmniejszego
pebbles-heading-sampled = { $heading } (wybrane)
pebbles-row-columns = >pozycja|>rozmiar|wskazał
pebbles-call-columns = gracz|>wskazuje|>mniejszych|>pozycja|>suma
pebbles-more = ... i jeszcze { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
    }
pebbles-draw = Remis: { $word }.
pebbles-wins = Wygrywa { $player }.
pebbles-legend = Ruch daje tyle punktów, ile wynosi pozycja rozmiaru. Równe rozmiary dzielą
    pierwsze ze swoich miejsc.
pebbles-row-labels = miejsce|rozmiar|pozycja|wskazał
pebbles-shared-position = każdy: { $position }
cups-subtask-small = N, P i Q ≤ { $most }
cups-question = zapytanie { $number } (kubek { $cup })
cups-trait-first = pierwszy kubek
cups-trait-last = ostatni kubek
cups-trait-empty = kubek, który na końcu jest pusty
cups-trait-full = kubek, który na końcu jest pełny
cups-trait-partly-filled = kubek, który na końcu jest napełniony częściowo
cups-trait-no-remainder = suma, która wypełnia całe kubki bez reszty
cups-hint-one-pass = przelewanie kończy się po jednej rundzie. Runda zostawia za sobą wolne
    miejsce, więc trzeba zaczynać od pierwszego kubka tak długo, aż nic się nie zmieni.
cups-hint-few-passes = przelewanie kończy się po zbyt małej liczbie rund. Może ich być N - 1,
    gdy pusty jest tylko ostatni kubek: przelewaj, aż nic się nie zmieni.
cups-hint-packed-left = czekolada jest dosuwana do lewej. Z każdego kubka przelewa się do
    następnego, więc pełne będą ostatnie kubki.
cups-hint-zero-based = każda odpowiedź dotyczy kubka na prawo od wskazanego. Kubki numeruje się
    od 1, a tablice od 0.
cups-hint-narrow-total = suma jest trzymana w 16 bitach i się przepełnia. Może sięgnąć 4 000
    000: użyj typu `int`, a w Pascalu `longint`.
cups-hint-no-cap = to, co zostaje dla kubka, nie jest ograniczane do zakresu od 0 do pojemności.
    W kubku jest najwyżej P i nigdy mniej niż 0.
cups-hint-past-last-cup = z ostatniego kubka też się przelewa, do kubka, którego nie ma, więc
    czekolada ginie. Pętla musi się kończyć na przedostatnim kubku.
cups-hint-remainder-lost = każdy kubek wychodzi pełny albo pusty. W kubku tuż przed pełnymi jest
    to, co zostało: reszta z dzielenia sumy przez P.
cups-heading = { $count ->
    [one] { $count } kubek
    [few] { $count } kubki
   *[many] { $count } kubków
    } o pojemności { $capacity }
cups-heading-averaged = { $heading }, średnie
cups-heading-sampled = { $heading } (część rund)
cups-summary = Po { $passes ->
    [one] { $passes } rundzie
   *[other] { $passes } rundach
    } suma { $total } to { $full ->
    [one] { $full } pełny kubek
    [few] { $full } pełne kubki
   *[many] { $full } pełnych kubków
    } i reszta { $over }.
cups-summary-at-least = Po co najmniej { $passes ->
    [one] { $passes } rundzie
   *[other] { $passes } rundach
    } suma { $total } to { $full ->
    [one] { $full } pełny kubek
    [few] { $full } pełne kubki
   *[many] { $full } pełnych kubków
    } i reszta { $over }.
cups-cup = kubek
cups-start = początek
cups-pass = runda { $number }
cups-end = koniec
cups-end-state = Stan końcowy: nic się już nie zmienia. Odpowiedzi pochodzą z tego rzędu.
cups-columns = >kubek|>miejsce na prawo|>na końcu
cups-more = ... i jeszcze { $count ->
    [one] { $count } kubek
    [few] { $count } kubki
   *[many] { $count } kubków
    }
