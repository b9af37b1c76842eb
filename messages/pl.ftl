### What pupils and coaches read, in Polish. A line end inside a message counts as a space.
### In a list of columns, `|` parts the headings, and `>` aligns one to the right.


## Reports

verdict = { $code ->
    [AC] zaakceptowano
   *[WA] zła odpowiedź
    [TLE] przekroczenie limitu czasu
    [MLE] przekroczenie limitu pamięci
    [OLE] przekroczenie limitu wyjścia
    [RE] błąd wykonania
    [CE] błąd kompilacji
    }
killed-by = Program został przerwany sygnałem { $signal ->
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
stress-unrepeatable = { $verdict }: błąd znaleziono w { $count }. próbie. Nie powtarza się: innym
    razem program przeszedł te same dane.
stress-rulings = Pominięto dane, dla których odpowiedź zależy od naszych ustaleń; --rulings sprawdza
    również takie.
stress-saved = Dane zapisano w { $file }.
unnamed-task = twoje zadanie
score = { $verdict }, { $points } na { $most } pkt
points-of = { $points } na { $most }
task-in = { $task }, język { $language }
limits = limity { $limits }
limits-at-least = limity co najmniej { $limits }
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
inferred-label = Odgadnięty format
example-heading = Małe dane, dla których program zawodzi
example-heading-of-test = Małe dane, dla których program zawodzi: test { $test }
example-never-ends = Program się nie zakończył i został zatrzymany.
exhibit-input = Wejście
exhibit-answer = Poprawna odpowiedź
exhibit-output = Wyjście programu
nothing = (nic)
line-answering = Wiersz { $line }, odpowiedź na { $question }:
line-of-output = Wiersz { $line }:
expected = oczekiwano
found = wypisano
end-of-output = koniec wyjścia
checker-share = Weryfikator wyjścia przyznaje { $percent }% punktów za test
checker-points = Weryfikator wyjścia przyznaje za ten test tylko { $points } pkt
checker-rejects = Weryfikator wyjścia odrzuca odpowiedź
end-of-stderr = Koniec standardowego wyjścia błędów:
wrote-too-much = Program wypisał ponad { $limit } MB.
was-refused-memory = Program zażądał więcej pamięci, niż system może przydzielić.
stopped-at-memory = Program zatrzymano po zajęciu { $used }; limit to { $limit } MB.
used-memory = Program zużył { $used }; limit to { $limit } MB.
stopped-asleep = Program zatrzymano po { $wall } ms, z czego procesor pracował tylko { $cpu } ms.
    Czy program na coś czeka?
stopped-at-time = Program zatrzymano po { $used } ms czasu procesora; limit to { $limit } s.
used-time = Program zużył { $used } ms czasu procesora; limit to { $limit } s.
exit-code = Program zakończył się z kodem { $code }.
building = kompilacja
building-programs = przygotowywanie programów zadania
running-test = test { $number } z { $count }: { $name }
watching = Zapisz { $name }, aby sprawdzić rozwiązanie ponownie. Ctrl-C kończy pracę.


## Notes on a verdict

note-runtime = { $kind ->
    [jvm] sama maszyna wirtualna Javy
   *[interpreter] sam interpreter
    } ({ $name }) zajmuje { $memory }, a limit to { $limit } MB. Aby dopuścić ten język, zwiększ
    --memory-limit.
note-margin = na teście { $test } program zużył { $percent }% limitu { $limit ->
   *[time] czasu. Prawdziwa sprawdzarka może być wolniejsza.
    [memory] pamięci. Prawdziwa sprawdzarka może liczyć pamięć inaczej.
    }
note-encoding = kod wygląda na zapisany jako { $encoding } i został przekodowany. Prawdziwa
    sprawdzarka może go odrzucić: zapisz go jako zwykły UTF-8.
note-address-space = zmienne globalne rezerwują { $memory }, choć program zużywa mniej.
    Sprawdzarka, która liczy całą zarezerwowaną pamięć, jak SIO2, odrzuci go: zmniejsz tablice.
note-sample-memory = już na teście przykładowym program zużywa za dużo pamięci: albo rezerwuje ją z
    góry, albo sam interpreter lub środowisko przekracza limit.
note-named-files = oceniono standardowe wyjście. Oryginalna sprawdzarka wymaga czytania z { $input }
    i pisania do { $output } w bieżącym folderze.
note-named-output = oceniono standardowe wyjście. Oryginalna sprawdzarka wymaga pisania do
    { $output } w bieżącym folderze.
test-looks-wrong = sam test { $test } wygląda na błędny: { $why }.
solve-answers-otherwise = `olymp solve` daje inną odpowiedź
answer-is-empty = jego odpowiedź jest pusta
note-real-numbers =
    w teście { $test } liczby różnią się od odpowiedzi najwyżej o 0.000001. Zadanie nie podaje zasady,
    więc olymp zgaduje, że to dozwolone. Opcja --tolerance ustala dopuszczalny błąd, a 0 go wyklucza.
note-no-break-spaces =
    w niezaliczonym teście między słowami są twarde spacje i zostały zachowane. Jeśli wklejono go ze
    strony internetowej, wpisz je ponownie jako zwykłe spacje.
input-is-saved = dane testu { $test } zapisano w { $file }.
sandbox-only-64-bit = piaskownica uruchamia tylko programy 64-bitowe. Wyłącza ją opcja
    --no-sandbox.
sandbox-refusal = programowi czegoś odmówiono. Zapewne zrobiła to piaskownica, która odcina go
    od twoich plików, innych procesów i sieci. Wyłącza ją opcja --no-sandbox.
sandbox-closed-path = w kodzie jest ścieżka { $path }, której piaskownica nie pozwala otworzyć.
    Piaskownicę wyłącza opcja --no-sandbox.
sandbox-shortfall = w tym systemie brakuje { $lacks }, więc rozwiązanie może { $gaps }.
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
file-in-the-way =
    nie zapisano { $path }: taki plik już istnieje i jest innego rodzaju. Przenieś go albo podaj inną
    nazwę
error-label = błąd
warning-label = ostrzeżenie
no-such-file = nie ma takiego pliku ani folderu
permission-denied = brak uprawnień
not-a-file = { $name } nie jest plikiem
not-a-solution = { $name } nie jest ani programem (plikiem wykonywalnym Linuksa lub skryptem z
    `#!`), ani kodem źródłowym ({ $extensions }); wszystko inne uruchom przez `-- POLECENIE`
task-is-missing = brakuje zadania. Zamiast TASK wpisz jego nazwę ({ $tasks }) albo folder z testami:
no-such-task = nie ma zadania, pliku ani folderu o nazwie { $name }. Wbudowane zadania to { $tasks }
solution-is-missing = po zadaniu podaj plik z rozwiązaniem albo `-- POLECENIE`
generator-needs-model = --generator wymaga opcji --model, by ustalić poprawne odpowiedzi
stress-has-no-task = podaj zadanie przed rozwiązaniem albo obie opcje: --model i --generator
stress-has-no-inputs = rozwiązanie przechodzi testy zadania, ale { $why }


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
format-is-unread =
    to paczka w formacie { $format }, z której olymp nie umie odczytać punktów ani weryfikatora
settings-are-missing =
    to część paczki, w której brakuje pliku { $settings }, więc jej punkty i weryfikator nie są znane
tests-are-grouped =
    sądząc po nazwach, testy takie jak 1a i 1b tworzą grupę, która daje punkty tylko wtedy, gdy
    wszystkie są zaliczone.
case-is-the-checkers =
    nie można użyć --ignore-case: o poprawności rozstrzyga weryfikator { $checker }
named-files-are-one = wejście i wyjście nie mogą być tym samym plikiem { $name }
checker-lies-beside =
    { $name } może być weryfikatorem wyjścia, ale nie jest używany. Jeśli poprawnych odpowiedzi
    jest wiele, podaj go opcją --checker.
only-samples = to tylko testy przykładowe, więc błędne rozwiązanie też może je zaliczyć.
samples-earn-nothing = { $count ->
        [one] sądząc po nazwie, jeden test jest przykładowy i nie daje punktów.
        [few] sądząc po nazwach, { $count } testy są przykładowe i nie dają punktów.
       *[other] sądząc po nazwach, { $count } testów jest przykładowych i nie daje punktów.
    }
test-has-no-answer = wśród testów brakuje odpowiedzi do { $test }. Dodaj ją albo wskaż poprawne
    rozwiązanie opcją --model
files-unpaired = pominięto { $count ->
        [one] 1 plik
        [few] { $count } pliki
       *[many] { $count } plików
    } bez pary (wejścia lub odpowiedzi): { $names }
task-has-no-model = zadanie nie ma rozwiązania wzorcowego
task-has-no-validator = zadanie nie ma weryfikatora wejścia
model-is-unusable = nie można użyć rozwiązania wzorcowego { $name } ({ $why })
validator-is-unusable = nie można użyć weryfikatora wejścia { $name } ({ $why })
model-answers-otherwise = rozwiązanie wzorcowe { $name } daje inną odpowiedź na teście { $test }
model-earns-part = rozwiązanie wzorcowe { $name } dostaje tylko część punktów za test { $test }
model-fails = rozwiązanie wzorcowe { $name } zawodzi na teście { $test } ({ $how })
model-cannot-answer =
    niektóre testy nie mają odpowiedzi, a żadne rozwiązanie wzorcowe nie może jej podać: { $why }
timing-model = pomiar czasu { $name } na teście { $test }
building-solution-of-package = kompilacja { $name }
time-limit-assumed = zadanie nie podaje limitu czasu, więc przyjęto { $seconds } s; ustawia go
    opcja --time-limit.
memory-limit-assumed = zadanie nie podaje limitu pamięci, więc przyjęto { $megabytes } MB; ustawia
    go opcja --memory-limit.
time-limit-derived =
    paczka nie podaje limitu czasu. Według zasad jej formatu wynosi on { $seconds } s: to zmierzony
    tutaj czas najwolniejszego rozwiązania, które musi się w nim zmieścić ({ $longest } s), razy
    { $factor }, zaokrąglony w górę. Opcja --time-limit ustawia inny limit i pozwala pominąć pomiar.
time-limit-at-least =
    paczka nie podaje limitu czasu. Według zasad jej formatu wynosi on co najmniej { $seconds } s, co
    wystarcza do tego werdyktu. Opcja --time-limit ustawia inny.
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
inspect-checker = Weryfikator wyjścia
inspect-model = Rozwiązanie wzorcowe
inspect-validator = Weryfikator wejścia
inspect-generator = Generator
inspect-standard = standardowe
inspect-built-in = wbudowane w olymp
inspect-none = brak
inspect-missing = Czego brakuje
inspect-time-rule = czas najwolniejszego poprawnego rozwiązania razy { $factor }, { $megabytes }
    MB
inspect-test-counts = { $count }; przykładowe: { $samples }; bez odpowiedzi: { $unanswered }
inspect-pass-or-fail = { $points }, wszystko albo nic
inspect-by-words = słowo po słowie
inspect-any-case = bez względu na wielkość liter
inspect-by-lines = z podziałem na wiersze
inspect-same-spaces = z tymi samymi odstępami
inspect-absolute = błąd bezwzględny { $error }
inspect-relative = błąd względny { $error }
inspect-reals = długi ułamek dziesiętny to liczba rzeczywista (domysł)
inspect-subtasks-columns = podzadanie|>testy|>punkty|wymaga
inspect-solutions-columns = rozwiązanie|etykieta|werdykt|>punkty|>czas CPU|zgodne
inspect-agrees = tak
inspect-disagrees = NIE
inspect-not-judged = Nie oceniono
inspect-as-labelled = Zgodnie z etykietą: { $agreeing } z { $count }.
inspect-gain = { $why }. { $part ->
    [validator] Z opcją --validator nowe dane byłyby na pewno dozwolone.
    [model] Z opcją --model diagnoza mogłaby sprawdzać nowe dane.
   *[generator] Z opcją --shape lub --generator diagnoza miałaby nowe dane do sprawdzenia.
    }


## Shapes of inputs

shape-not-learnt = nie udało się ustalić formatu wejścia, bo { $why }
shape-no-tests = wszystkie testy są puste
shape-not-ascii = w testach są znaki spoza ASCII
shape-no-layout = żaden układ wierszy i ich liczb nie pasuje do wszystkich testów
shape-uncounted = w testach są wiersze lub wartości, których liczby nigdzie nie podano
shape-ragged = w testach są wiersze par lub trójek, które często zależą od siebie
shape-brackets = w testach są nawiasy, które być może muszą być poprawnie sparowane
shape-pattern = słowa w testach łączą litery, cyfry lub inne znaki i mogą mieć ustaloną postać
shape-blank-lines = w testach są puste wiersze, których nie ma w odgadniętym formacie
shape-misfit = test { $test } nie pasuje do podanego formatu: { $why }
shape-quarrel = poprawne rozwiązania dają różne odpowiedzi dla danych w odgadniętym formacie
shape-crashes-model = rozwiązanie wzorcowe zawodzi dla danych w odgadniętym formacie
shape-gives-nothing = żadne dane w odgadniętym formacie nie nadały się do użycia
trying-input = dane nr { $number }, { $bytes } B
shrinking-input = zmniejszanie danych o rozmiarze { $bytes } B
no-new-inputs = nie można tworzyć nowych danych: { $why }. Opisz wejście opcją --shape albo
    podaj --generator.
no-new-inputs-without-model = nie można sprawdzić nowych danych: { $why }. Podaj poprawne
    rozwiązanie, choćby wolne, opcją --model.
inferred-input = te dane utworzono według formatu odgadniętego z innych danych. Sprawdź w treści
    zadania, czy są dozwolone.


## Findings

# A finding's last sentence is its advice, which gives way to a small change if one is found.

finding-guess = przypuszczenie: { $text }
finding-inferred = przypuszczenie na podstawie wygenerowanych danych, które mogą być niedozwolone:
    { $text }
finding-on-test = na teście { $test }: { $text }
finding-happens-on = Dzieje się to w wierszu { $line }.

finding-file-name = rozwiązanie używa pliku `{ $name }`.
advice-two-files = Pliki tego zadania to { $input } i { $output }.
advice-one-file = Jedyny plik tego zadania to { $name }.
advice-no-files = To zadanie nie używa plików: czytaj ze standardowego wejścia i pisz na standardowe
    wyjście.
advice-files-unknown =
    Testy nie podają nazw plików. Jeśli podaje je treść, wskaż je opcjami --input-file i
    --output-file; w przeciwnym razie czytaj ze standardowego wejścia i pisz na standardowe wyjście.
note-wrong-case =
    wyjście różni się od odpowiedzi tylko wielkością liter. Jeśli treść dopuszcza dowolną, użyj opcji
    --ignore-case.
layout-test-count = rozwiązanie najpierw wczytuje liczbę testów, a wejście zawiera tylko jeden.
layout-q-in-head = rozwiązanie wczytuje Q z pierwszego wiersza, a Q jest dopiero po N wartościach.
layout-q-before-values = rozwiązanie wczytuje Q przed N wartościami, a Q jest dopiero po nich.
layout-head-reversed = rozwiązanie wczytuje liczby z pierwszego wiersza w złej kolejności.
layout-no-q = rozwiązanie nie wczytuje osobno Q, więc bierze je za zapytanie.
layout-values-apart = rozwiązanie oczekuje każdej wartości w osobnym wierszu, a kilka jest w jednym.
layout-values-together = rozwiązanie oczekuje wartości w jednym wierszu, a są one w kilku.
layout-queries-together = rozwiązanie oczekuje zapytań w jednym wierszu, a każde jest w osobnym.
layout-head-apart = rozwiązanie oczekuje liczb z pierwszego wiersza w osobnych wierszach.
advice-layout = Dla danych w takim układzie odpowiada poprawnie, więc przeczytaj jeszcze raz opis
    wejścia.
finding-second-reader = program czyta poza końcem wejścia. Ten wiersz tworzy drugi obiekt czytający
    `System.in`, a pierwszy zabrał już dane do swojego bufora. Używaj tylko jednego takiego obiektu.

finding-byte-order-mark = wyjście zaczyna się od znacznika BOM, niewidocznego znaku, który
    sprawdzarka bierze za część pierwszej odpowiedzi. Wypisuj zwykły tekst ASCII.
finding-missing-line-ends = odpowiedzi zlewają się w `{ $found }`. Po każdej wypisz odstęp lub
    koniec wiersza.
finding-float-output = `{ $found }` jest wypisane jako ułamek, a sprawdzarka oczekuje liczby
    całkowitej. { $language ->
        [python] Do dzielenia użyj `//`, bo `/` zawsze daje `float`.
       *[other] Trzymaj wynik w zmiennej całkowitej.
    }
finding-printed-list = odpowiedzi są wypisane jako lista, z nawiasami lub przecinkami. Wypisz każdą
    osobno.
finding-misspelt-word = w `{ $found }` jest literówka. Musi to być dokładnie jedno ze słów:
    { $words }.
finding-wrong-case =
    `{ $found }` trzeba zapisać jako `{ $expected }`: wielkość liter ma znaczenie. Jeśli treść
    dopuszcza dowolną, użyj opcji --ignore-case.
finding-prompts = oprócz odpowiedzi na wyjściu jest inny tekst, począwszy od `{ $found }`.
    Sprawdzarka bierze komunikaty i opisy za odpowiedzi, więc je usuń.
finding-split-output = część odpowiedzi trafia do pliku, a reszta na ekran. Oceniany jest tylko
    plik: wypisz tam wszystko.
finding-precision = liczby różnią się od poprawnych tylko cyframi po kropce. Wypisz więcej tych
    cyfr.
finding-precision-exact = liczby różnią się od poprawnych tylko cyframi po kropce. Wypisz ich tyle,
    ile ma odpowiedź, a jeśli treść dopuszcza błąd, podaj go opcją --tolerance.
finding-wrong-order = odpowiedzi są poprawne, ale w innej kolejności niż zapytania. Zapamiętaj
    miejsce każdego zapytania i wypisuj w pierwotnej kolejności.
finding-not-an-answer = `{ $found }` nie może być odpowiedzią. Wypisuj tylko to, o co prosi treść.
finding-stray-output = są wszystkie poprawne odpowiedzi, a między nimi { $count ->
        [one] jedna zbędna wartość
        [few] { $count } zbędne wartości
       *[many] { $count } zbędnych wartości
    }. Wypisuj tylko to, o co prosi treść, bez komunikatów pomocniczych.
finding-no-output = program nic nie wypisuje dla żadnych wypróbowanych danych.
finding-unclosed-output = program nic nie wypisuje. Zapisany tu tekst czeka w buforze na zamknięcie
    strumienia lub opróżnienie bufora, a program nigdy tego nie robi.
finding-missing-answers = wyjście urywa się po { $printed } z { $wanted } wartości. Sprawdź, gdzie
    kończy się pętla wypisująca i czy w każdym przypadku program coś wypisuje.

finding-special-case = dla małych danych wszystkie błędne odpowiedzi dotyczą jednego przypadku:
    { $case }. Pozostałe ({ $others }) są poprawne, więc sprawdź, co rozwiązanie robi w tym
    przypadku.
finding-too-large-by = dla małych danych każda błędna liczba jest za duża dokładnie o { $error }.
    Sprawdź, gdzie liczenie się zaczyna i gdzie kończy.
finding-too-small-by = dla małych danych każda błędna liczba jest za mała dokładnie o { $error }.
    Sprawdź, gdzie liczenie się zaczyna i gdzie kończy.
finding-carry-over = odpowiedź na zapytanie jest poprawna, gdy jest ono pierwsze, ale nie po innych.
    Coś więc zostaje po poprzednim zapytaniu: poszukaj zmiennej lub tablicy, której wartość nie jest
    przywracana.
finding-carry-over-in = odpowiedź na zapytanie jest poprawna, gdy jest ono pierwsze, ale nie po
    innych. Ten wiersz zmienia `{ $name }`, a nic nie przywraca tej wartości przed następnym
    zapytaniem.
finding-unrepeatable = błąd się nie powtarza: innym razem program przeszedł te same dane. Sprawdź,
    czy wynik nie zależy od losowania, zegara{ $language ->
        [c] , zmiennej bez wartości albo złego indeksu.
        [cpp] , zmiennej bez wartości albo złego indeksu.
       *[other] {" "}albo nieustalonej kolejności.
    }

finding-uninitialised = zmienna jest użyta, zanim dostanie wartość ({ $said }), a wynik zależy od
    tego, co było w pamięci. Nadaj jej wartość początkową.
finding-unset-memory = coś jest odczytywane, zanim dostanie wartość: wynik zależy od tego, co było w
    pamięci. Tylko zmienne globalne są na początku zerami, więc nadaj wartość zmiennym i tablicom
    lokalnym.
finding-no-address = `scanf` potrzebuje adresu zmiennej, którą ma wypełnić. Dopisz `&` przed jej
    nazwą.
finding-windows-format = `%I64d` i `%I64u` działają tylko w Windows; w Linuksie, którego używają
    sprawdzarki, biorą tylko 32 bity liczby. Napisz `%lld` lub `%llu`.
finding-format = format nie pasuje do zmiennej ({ $said }). Napisz `{ $format }`.
finding-mixed-streams = program używa zarówno funkcji z C, takich jak `{ $old }`, jak i `{ $new }`.
    Po tym wierszu mają one osobne bufory, więc kolejność tekstu się miesza. Używaj tylko jednego
    sposobu.
finding-boxed-comparison = dla dwóch obiektów, takich jak `Integer` czy `String`, `==` i `!=`
    sprawdzają, czy to ten sam obiekt, a nie czy wartości są równe. Porównuj je metodą `equals`.
finding-exit-code = odpowiedzi są poprawne, ale program kończy się z kodem { $code }. Dla
    sprawdzarki każdy kod poza 0 to błąd wykonania: { $language ->
        [c] zakończ `int main` instrukcją `return 0`.
        [cpp] zakończ `main` instrukcją `return 0`.
       *[other] pozwól programowi zakończyć się normalnie.
    }

crash-values = W tym momencie { $values }.
crash-declared = `{ $array }` zadeklarowano w wierszu { $line }.
crash-out-of-bounds = indeks wychodzi poza tablicę
crash-out-of-bounds-advice = Tablica n elementów ma indeksy od 0 do n - 1: sprawdź indeks i rozmiar
    tablicy.
crash-out-of-range = indeks wychodzi poza tablicę albo liczba nie mieści się w zmiennej
crash-out-of-range-advice = Sprawdź zakresy; `integer` może sięgać tylko 32767, `longint` około
    2*10^9, a `int64` więcej.
crash-empty-container = program bierze element z pustego kontenera
crash-empty-container-advice = Sprawdź najpierw, czy coś w nim zostało.
crash-bad-address = program sięga do cudzej pamięci
crash-bad-address-advice = Zwykle winien jest indeks daleko poza tablicą albo wskaźnik, który na nic
    nie wskazuje.
crash-freed-memory = pamięć jest używana po jej zwolnieniu
crash-freed-memory-advice = Wskaźnik traci ważność, gdy pamięć zostaje zwolniona lub przeniesiona,
    jak tablica lokalna po wyjściu z funkcji.
crash-bad-size = tworzona tablica ma ujemny lub ogromny rozmiar
crash-bad-size-advice = Sprawdź, czy rozmiar jest wczytany, zanim go użyjesz.
crash-overflow = liczba nie mieści się w swoim typie
crash-overflow-advice = { $language ->
        [python] Używaj liczb całkowitych, które nie mają ograniczenia.
       *[other] Typ 32-bitowy mieści tylko około 2*10^9, a { wide-integer } 9*10^18: i zmienna, i
            obliczenia muszą mieć dość szeroki typ.
    }
wide-integer = { $language ->
        [java] `long`
        [pascal] `int64`
        [rust] `i64`
       *[other] `long long`
    }
crash-below-least = odejmowanie schodzi poniżej najmniejszej wartości typu
crash-below-least-advice = Liczba bez znaku, jak `u64` czy `usize`, nie może być ujemna: użyj `i64`
    albo porównaj przed odejmowaniem.
crash-division-by-zero = liczba jest dzielona przez zero
crash-division-by-zero-advice = Ustal, kiedy dzielnik jest zerem, i rozpatrz ten przypadek osobno.
crash-stack-overflow = stos się przepełnia
crash-stack-overflow-advice = Poszukaj zbyt głębokiej lub nieskończonej rekurencji { $language ->
        [python] i zastąp ją pętlą.
        [java] i zastąp ją pętlą.
       *[other] albo ogromnej tablicy lokalnej.
    }
crash-no-return = funkcja może się skończyć bez `return`, choć powinna zwrócić wartość
crash-no-return-advice = Zwracaj wartość w każdym przypadku albo zadeklaruj funkcję jako `void`.
crash-comparison = porównanie użyte do sortowania przeczy samo sobie
crash-comparison-advice = { $language ->
        [cpp] Z dwóch równych elementów żaden nie może być pierwszy: użyj `>` lub `<`, a nie `>=`
            czy `<=`.
       *[other] Równe elementy musi uznawać za równe, a po ich zamianie dawać wynik odwrotny.
    }
crash-unsorted-search = wyszukiwanie binarne działa na elementach, które nie są posortowane rosnąco
crash-unsorted-search-advice = Najpierw je posortuj i szukaj tylko w wypełnionej części tablicy.
crash-end-of-input = program czyta poza końcem wejścia
crash-end-of-input-advice = Porównaj to, co wczytuje, z treścią zadania i usuń końcowe wczytywanie,
    które tylko czeka na klawisz.
crash-bad-number = wczytany tekst nie jest liczbą żądanego typu
crash-bad-number-advice = { $language ->
        [python] Może mieć kropkę dziesiętną albo być wierszem z kilkoma liczbami.
       *[other] Może nie mieścić się w typie, mieć kropkę dziesiętną albo zawierać odstępy lub
            koniec wiersza.
    }
crash-line-layout = wiersz wejścia nie ma tylu liczb, ilu oczekuje program
crash-line-layout-advice = Porównaj z przykładem z treści.
crash-file-name = program otwiera plik, którego nie ma
crash-file-name-advice =
    W treści zadania napisano, skąd czytać dane; jeśli z pliku, podaj jego nazwę opcją --input-file.
crash-missing-key = program szuka czegoś, czego nie ma
crash-missing-key-advice = Sprawdź, czy zostało to wcześniej zapisane, i to w dokładnie tej samej
    postaci.
crash-unknown-name = użyta nazwa nie ma tu wartości
crash-unknown-name-advice = Sprawdź pisownię i to, czy zawsze jest wcześniej ustawiona lub
    zaimportowana.
crash-wrong-type = wartość ma niewłaściwy typ
crash-wrong-type-advice = Sprawdź, skąd ta wartość pochodzi: może to być napis, `float` albo `None`.
crash-crash = program przerywa pracę z błędem
crash-crash-advice = Uruchom go z danymi, dla których zawodzi.

finding-keeps-running = nawet dla bardzo małych danych rozwiązanie wciąż działa, choć dawno powinno
    się zakończyć.
finding-keeps-printing = nawet dla bardzo małych danych rozwiązanie wypisuje bez końca.
finding-keeps-growing = nawet dla bardzo małych danych rozwiązanie zajmuje coraz więcej pamięci.
advice-loop = Sprawdź, czy każdy obrót pętli przybliża ją do końca.
advice-loop-or-count = Sprawdź, czy każdy obrót pętli przybliża ją do końca i czy nie liczy ona do
    którejś z dużych liczb.
finding-grows-with-values = wystarczy kilka dużych liczb, by koszt był tak wielki. Zależy on więc od
    wielkości liczb: nie odliczaj do nich w pętli ani nie indeksuj nimi tablicy.
finding-waiting = rozwiązanie czeka i nie używa wtedy procesora. Nikt nie naciśnie klawisza ani nie
    odpowie: usuń wszystkie pauzy.
finding-too-slow = rozwiązanie jest za wolne dla największych danych.
finding-growth = czas rośnie jak { $formula }: od { $first } do { $second }.
finding-steep-growth = czas rośnie szybciej niż dane: od { $first } do { $second }.
finding-growth-kind = Tak jest dla jednego rodzaju danych: { $kind }.
finding-hot-line = Ten wiersz zajmuje { $percent }% czasu.
finding-hot-line-called = Ten wiersz, wywoływany z wiersza { $caller }, zajmuje { $percent }% czasu.
advice-per-query = Każde zapytanie od nowa przegląda dane: wykonaj tę pracę raz, przed zapytaniami.
advice-fewer-steps = Policz, ile to kroków dla największego N, i poszukaj metody, która robi ich
    mniej.
advice-sort-once = Sortowanie jest szybkie tylko wtedy, gdy robi się je raz.
advice-list-copies = Zmiana początku lub środka listy albo wzięcie wycinka kopiuje jej elementy.
advice-hidden-loop = To wywołanie samo jest pętlą: przegląda całą listę.
advice-strlen = `strlen` za każdym razem przegląda cały napis.
finding-copied-argument = ta funkcja przyjmuje kontener przez wartość, więc każde wywołanie w
    wierszu { $caller } kopiuje go w całości i to zabiera czas. Przekaż go przez referencję: dopisz
    `&` przed nazwą.
finding-debugging = wypisywanie na standardowe wyjście błędów też zabiera czas, a program robi to
    { $writes } razy. Usuń je.
finding-flush = wyjście jest wysyłane w { $writes } kawałkach, a każdy to powolne wywołanie
    systemowe. { $style ->
        [endl] Wypisuj `'\n'` zamiast `endl` i zacznij od
            `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [cout] Zacznij od `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [flush] Nie opróżniaj bufora po każdej odpowiedzi.
        [java] Zbierz tekst w `StringBuilder` i wypisz naraz.
        [rust] Pisz przez `BufWriter`.
       *[other] Zbierz tekst i wypisz naraz.
    }
finding-slow-input = wczytywanie danych zajmuje { $percent }% czasu. { $style ->
        [cin] Zacznij od `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [scanner] `Scanner` jest bardzo wolny: czytaj przez `BufferedReader` lub `StreamTokenizer`.
        [input] Wczytaj wszystko naraz przez `sys.stdin.read().split()`.
       *[other] Wczytuj tekst lub liczby całkowite, bo ułamki wczytują się wolniej.
    }
finding-huge-request = program prosi o więcej pamięci, niż jest dostępne. Sprawdź rozmiar: pomnóż
    liczbę elementów przez liczbę bajtów na element.
finding-large-arrays = tablice nie mieszczą się w { $limit } MB: { $arrays }. Użyj mniejszego typu i
    trzymaj tylko to, co będzie potrzebne.
finding-array-takes = `{ $name }` w wierszu { $line } zajmuje { $size }
finding-memory-up-front = rozwiązanie zajmuje { $size } nawet dla najmniejszych danych, więc
    rezerwuje tę pamięć z góry. Sprawdź rozmiary i typy tablic.
finding-grows-here = w tym wierszu zużycie pamięci rośnie o { $size }; limit to { $limit } MB.
finding-grows-in = w tym wierszu zużycie pamięci rośnie o { $size } (`{ $name }`, z wiersza
    { $line }); limit to { $limit } MB.
finding-grows-also = Wiersz { $line } dokłada { $size }.
finding-grows-with-test = zużycie pamięci rośnie od { $least } na najmniejszym teście do { $most }
    na tym.
finding-grows-per-number = zużycie pamięci rośnie wraz z danymi, od { $least } na teście
    przykładowym do { $most }: około { $each } B na każdą liczbę.
advice-keep-less = Trzymaj tylko to, co będzie potrzebne, w najmniejszym wystarczającym typie.
advice-no-tree = Mapa lub zbiór zajmuje co najmniej 32 bajty na element: zliczaj w zwykłej tablicy.

error-other = kompilator zatrzymuje się tutaj: { $said }. Popraw to najpierw, bo dalsze błędy często
    z tego wynikają.
error-suggested-header = Kompilator podpowiada `#include { $header }`.
error-windows-header = ten nagłówek istnieje tylko w Windows, a sprawdzarki używają Linuksa. Usuń go
    wraz z wywołaniami, które go potrzebują.
error-missing-header = nie ma nagłówka o tej nazwie. Sprawdź pisownię{ $language ->
        [cpp] ; standardowe nagłówki C++ nie mają `.h`.
       *[other] {" "}i to, czy to nagłówek z C, a nie z C++.
    }
error-stream-arrows = strzałki wskazują w złą stronę. Wczytuj przez `cin >> x`, a wypisuj przez
    `cout << x`.
error-read-into-pointer = `>>` nie wczytuje do wskaźnika; dla `char*` usunięto to w C++20. Wczytaj
    do `string`, tablicy lub jednego elementu albo podaj `--compiler-flags=-std=c++17`, jeśli twoja
    sprawdzarka używa C++17.
error-array-too-large = tablica jest za duża, by skompilować program: zajmuje ponad 2 GB. Pomnóż jej
    wymiary przez liczbę bajtów elementu i porównaj z limitem pamięci.
error-main = program musi zaczynać się od funkcji zadeklarowanej jako `int main()`.
error-unknown-name = kompilator nie zna tu jakiejś nazwy. Sprawdź jej pisownię i deklarację (wyżej,
    w tym bloku), { $language ->
        [cpp] a także `#include` i `using namespace std;`.
        [c] a także `#include`.
       *[other] a także `import`.
    }
error-name-clash = biblioteka standardowa używa już tej nazwy. Wybierz inną.
error-mixed-types = { $language ->
        [java] wartość może nie zmieścić się w zmiennej. Nadaj zmiennej szerszy typ.
       *[other] `min` i `max` wymagają dwóch wartości tego samego typu. Napisz `0LL` jako zero typu
            `long long` albo `min<long long>(a, b)`.
    }
error-semicolon = { $language ->
        [pascal] brakuje `;` na końcu poprzedniego wiersza albo `;` stoi przed `else`.
       *[other] brakuje `;`, tutaj lub na końcu poprzedniego wiersza.
    }
error-python-2 = to jest Python 2. W Pythonie 3 pisze się `print(x)`.
error-indentation = wiersze jednego bloku muszą mieć takie samo wcięcie. Używaj samych spacji, po
    cztery na poziom.
caution-crt = na prawdziwej sprawdzarce moduł `crt` łamie każdy wiersz wyjścia w kolumnie 80, nawet
    w środku liczby. Tutaj to wyłączono. Usuń `crt` z `uses`.
caution-outdated-c = gcc 14 i nowsze odrzucają wiersz { $line }, więc może to zrobić i prawdziwa
    sprawdzarka: { $said }.
caution-add-header = Dodaj `#include { $header }`.

note-nothing-found = nie znaleziono przyczyny. Policz ręcznie odpowiedź dla tych małych danych i
    wypisuj zmienne na standardowe wyjście błędów, by zobaczyć, gdzie program zaczyna liczyć inaczej
    niż ty.
note-nothing-found-explain = nie znaleziono przyczyny. Policz ręcznie odpowiedź dla tych małych
    danych i zobacz, gdzie program zaczyna liczyć inaczej niż ty. `olymp explain { $task } PLIK`
    pokazuje kolejne kroki.
note-nothing-found-no-input = nie znaleziono przyczyny. Pomyśl, co zdarza się tylko w dużych danych:
    wielkie sumy, pełne tablice i rzadkie przypadki.
note-nothing-slow = nie ustalono, co zabiera czas. Policz kroki rozwiązania dla największych danych:
    w sekundzie mieści się około 10^8 prostych kroków, a w Pythonie znacznie mniej.
note-only-large-input = nie znaleziono małych danych, dla których program zawodzi: liczba wartości w
    najmniejszych to { $count }. `--save PLIK` zapisuje dane pierwszego niezaliczonego testu.
note-only-large-test = nie znaleziono małych danych, dla których program zawodzi: liczba wartości w
    najmniejszych (test { $test }) to { $count }. `--save PLIK` zapisuje dane pierwszego
    niezaliczonego testu.
note-limit-hides-fault = limit ukrywa inny błąd: przy większych limitach czasu i pamięci rozwiązanie
    nadal zawodzi.
note-right-so-far = odpowiedzi, które udało się sprawdzić, są poprawne: na { $right } z { $all ->
        [one] 1 testu
       *[other] { $all } testów
    }, przy większych limitach czasu i pamięci.
note-test-laid-out-otherwise = test { $test } ma inny układ niż w treści, a po poprawieniu układu
    rozwiązanie go przechodzi. `olymp validate` pokazuje, gdzie.
note-test-beyond-limits = test { $test } wykracza poza ograniczenia z treści.
note-failure-beyond-limits = niezaliczony test wykracza poza ograniczenia z treści.
note-give-source = mając kod źródłowy zamiast programu, diagnoza mogłaby też wskazać wiersze.
note-no-changes = nie próbowano zmian w kodzie, bo jądro tego systemu nie potrafi zabronić
    zmienionej kopii pisania do twoich plików. Z --no-sandbox zostaną mimo to wypróbowane.
note-source-takes-no-checks = ten kod nie kompiluje się z kontrolą błędów, więc złe indeksy i
    przepełnienia mogą zostać niezauważone.
note-machine-has-no-checks = kompilacja z kontrolą błędów tu nie działa, więc złe indeksy i
    przepełnienia mogą zostać niezauważone. Wymaga ona bibliotek libasan i libubsan oraz braku
    `ulimit -v`.
note-no-addr2line = z programem `addr2line` z pakietu binutils diagnoza mogłaby wskazać więcej
    wierszy.
note-step-failed = jeden krok diagnozy się nie powiódł: { $why }.
note-diagnosis-panicked =
    szukanie przyczyny natrafiło na błąd programu olymp ({ $words }). Werdykt i punkty pozostają
    ważne.
note-diagnosis-crashed = szukanie przyczyny zakończyło się awarią. Werdykt i punkty pozostają ważne.
note-diagnosis-slow =
    szukanie przyczyny przerwano po { $seconds } s. Werdykt i punkty pozostają ważne.
note-diagnosis-hungry =
    szukanie przyczyny przerwano, bo zajęło ponad { $megabytes } MB. Werdykt i punkty pozostają
    ważne.
step-small-inputs = próby na małych danych
step-seeking-input = szukanie małych danych, dla których program zawodzi
step-behind-limit = próba z większym limitem: { $test }
step-building-checks = kompilacja z kontrolą błędów
step-checking = kontrola: { $test }
step-known-mistakes = porównywanie ze znanymi błędami
step-layouts = próby z innym układem danych
step-file-names = próba z właściwymi nazwami plików
step-timing = pomiar czasu dla N = { $size }
step-watching = obserwowanie programu
missing-compiler = { $language } wymaga programu `{ $program }`, którego nie ma w PATH. W Debianie
    lub Ubuntu: sudo apt install { $package }
finding-failing-branch = do tego wiersza dochodzi każde prześledzone uruchomienie z błędem
    ({ $failing }), a żadne z poprawnych ({ $passing }). Sprawdź ten wiersz i warunek, który do
    niego prowadzi.
finding-slow-on-short-input = rozwiązanie nie mieści się w limicie czasu, choć dane są małe: jakaś
    pętla się nie kończy albo robi o wiele za dużo kroków.

## Small changes

trying-changes = próby drobnych zmian
change-of-line = po zmianie tego wiersza na `{ $code }` rozwiązanie radzi sobie z danymi, dla
    których zawodziło.
change-of-two-lines = po zmianie tego wiersza na `{ $code }`, a wiersza { $line } na `{ $other }`
    rozwiązanie radzi sobie z danymi, dla których zawodziło.
change-of-lines = po zmianie tych wierszy rozwiązanie radzi sobie z danymi, dla których zawodziło:
    { $lines }.
change-removed = bez tego wiersza rozwiązanie radzi sobie z danymi, dla których zawodziło.
change-added-before = po dodaniu `{ $code }` przed tym wierszem rozwiązanie radzi sobie z danymi,
    dla których zawodziło.
change-added-after = po dodaniu `{ $code }` za tym wierszem rozwiązanie radzi sobie z danymi, dla
    których zawodziło.
change-moved-before = po przeniesieniu `{ $code }` przed wiersz { $line } rozwiązanie radzi sobie z
    danymi, dla których zawodziło.
change-moved-after = po przeniesieniu `{ $code }` za wiersz { $line } rozwiązanie radzi sobie z
    danymi, dla których zawodziło.
change-passes = Przechodzi wtedy { $tests ->
        [one] jedyny test
        [few] wszystkie { $tests } testy
       *[many] wszystkie { $tests } testów
    }.
change-passes-some = Przechodzi wtedy każdy test, na którym został uruchomiony ({ $tests }).
change-is-over-a-limit = Na teście { $test } zużywa jednak wtedy za dużo czasu lub pamięci.
change-agrees = Zgadza się też z rozwiązaniem wzorcowym w { $inputs ->
        [one] 1 próbie
       *[other] { $inputs } próbach
    } na nowych danych.
change-without-new-inputs = Nie było nowych danych, na których można by tę zmianę sprawdzić.
change-advice = Zastanów się, dlaczego tak jest, bo ta zmiana może tylko maskować pomyłkę gdzieś
    obok.



## Grading a class

class-pupil = uczeń
class-total = suma
class-incomplete = niepełny wynik
class-sent-nothing = nic nie oddano
class-open-marks = ? to nie wynik: powód podano niżej.
class-not-graded = Nieocenione
class-choices = Decyzje do sprawdzenia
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
class-task-guessed = nazwa pliku { $file } nie wskazuje zadania, a program nie przechodzi żadnego
    testu przykładowego. Oceniono go w zadaniu { $task }, bo właśnie je rozwiązywali pozostali.
class-kept-best = w zadaniu { $task } liczy się { $file } jako najlepsza wersja. Pozostałe i ich
    punkty: { $others }.
class-kept-newest = w zadaniu { $task } liczy się { $file } jako najnowsza wersja. Pozostałe i ich
    punkty: { $others }.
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
class-parts-of-one-task = --checker, --model i podobne opcje dotyczą jednego zadania: wskaż to
    zadanie opcją --task
class-tasks-of-one-name = dwa zadania nazywają się { $name }: zmień nazwę jednego
class-table-format = --table wymaga nazwy zakończonej na .xlsx lub .csv, a nie { $path }
table-in-the-way =
    nie zapisano { $path }: ten plik już istnieje i zawiera coś więcej niż tabelę programu olymp.
    Przenieś go albo podaj w --table inną nazwę
table-has-changed =
    plik { $path } zmienił się po zapisaniu punktów, więc nie dopisano do niego przyczyn.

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
reason-machine = komputer sprawdzający nie może go odczytać, skompilować albo uruchomić
reason-solves-no-sample =
    jego ścieżka nie wskazuje zadania, a program nie przechodzi testu przykładowego żadnego z nich
reason-does-not-compile = jego ścieżka nie wskazuje zadania, a program się nie kompiluje
reason-compile-error = jego ścieżka nie wskazuje zadania, a program się nie kompiluje ({ $error })
reason-not-set = dotyczy zadania { $task }, którego nie zadano
reason-seems-for = wygląda na rozwiązanie zadania { $other }, a nie { $task }
reason-doubled = { $count ->
        [few] { $count } pliki
       *[many] { $count } plików
    } do zadania { $task }; ich punkty wyniosłyby { $scores }
reason-ambiguous = lista uczniów nie rozstrzyga, czy „{ $name }” to ten uczeń
advice-unpack = Aby je ocenić, rozpakuj je
advice-name-task = Dopisz zadanie do nazwy pliku albo użyj --task
advice-keep = Zostaw jeden albo użyj --keep best lub --keep newest
advice-keep-one = Zostaw jeden
advice-same-times = Z ich dat nie wynika, który jest najnowszy. Zostaw jeden albo użyj --keep best
advice-full-name = Nazwij pliki tak, jak ich autor jest zapisany na liście

roster-matched = przypisano pliki podpisane { $names }.
roster-unlisted = nie ma na liście uczniów.
roster-ambiguous = ma osobny wiersz, bo lista uczniów nie rozstrzyga, kto to jest. Pasuje do:
    { $names }.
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
page-in-the-way = nie zapisano { $path }: ten plik już istnieje i nie jest stroną programu olymp.
    Przenieś go albo podaj w --feedback inny folder
page-is-edited =
    plik { $edited } mógł być edytowany, więc pozostaje bez zmian. Nowa strona to { $new }.
pages-put-away = { $count ->
        [one] jedna strona z wcześniejszego oceniania jest teraz w { $folder }.
        [few] { $count } strony z wcześniejszego oceniania są teraz w { $folder }.
       *[other] { $count } stron z wcześniejszego oceniania jest teraz w { $folder }.
    }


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
    wartości 10^9 nie mieszczą się w typie `int`, a suma może sięgnąć 2*10^14: użyj
    { wide-integer }.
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
threshold-hint-text-order = wartości są sortowane jako napisy, a wtedy 9 wypada po 100. Przed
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
pebbles-hint-no-draw = przy równych sumach program ogłasza zwycięzcę. To jednak remis: wypisz
    LYGIOSIOS.
pebbles-hint-narrow-scores = sumy punktów są trzymane w 32 bitach i się przepełniają. Mogą
    sięgnąć 5*10^11: użyj { wide-integer }.
pebbles-hint-text-order = rozmiary są porównywane jako napisy, a wtedy 9 wypada po 10, a 4.3 to nie
    4.30. Zamień każdy na całkowitą liczbę części setnych.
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
pebbles-legend = Ruch daje tyle punktów, ile wynosi pozycja rozmiaru. Równe rozmiary mają pozycję
    pierwszego z nich.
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
cups-hint-remainder-lost = w programie każdy kubek jest na końcu pełny albo pusty. W kubku tuż przed
    pełnymi powinno być to, co zostało: reszta z dzielenia sumy przez P.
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
