### What pupils and coaches read, in Polish. A line end inside a message counts as a space.


## Reports



## Notes on a verdict



## Everyday errors



## Tasks and their programs



## Inspecting a task

inspect-shape = Format wejścia
inspect-shape-untrusted = Format wejścia (odgadnięty, niepewny)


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

