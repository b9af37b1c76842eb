### What pupils and coaches read, in Lithuanian. A line end inside a message counts as a space.
### In a list of columns, `|` parts the headings, and `>` aligns one to the right.


## Reports

verdict = { $code ->
    [AC] teisingai
   *[WA] neteisingas atsakymas
    [TLE] viršytas laiko limitas
    [MLE] viršytas atminties limitas
    [OLE] viršytas išvesties limitas
    [RE] vykdymo klaida
    [CE] kompiliavimo klaida
    }
killed-by = Programą nutraukė signalas { $signal ->
    [4] SIGILL: neleistina instrukcija (dažnai funkcija be `return`)
    [5] SIGTRAP: spąstai (dažnai funkcija be `return`)
    [6] SIGABRT: netenkinamas `assert` arba nepagauta išimtis
    [7] SIGBUS: netinkamas kreipinys į atmintį
    [8] SIGFPE: aritmetikos klaida (paprastai dalyba iš nulio)
    [9] SIGKILL: priverstinis sustabdymas
    [11] SIGSEGV: kreipinys į svetimą atmintį (dažnai indeksas už masyvo ribų)
    [13] SIGPIPE: rašymas į uždarytą kanalą
    [15] SIGTERM: prašymas baigti darbą
    [25] SIGXFSZ: per didelis failas
   *[other] { $signal }
    }.
tests-run = { $count ->
    [one] Paleistas { $count } testas
    [few] Paleisti { $count } testai
   *[other] Paleista { $count } testų
    }, įveikta { $passed }; daugiausia { $time } ms ir { $memory }.
more-failures = ... ir dar { $count ->
    [one] { $count } neįveiktas testas
    [few] { $count } neįveikti testai
   *[other] { $count } neįveiktų testų
    }; visus parodo --verbose.
tests-skipped = { $count ->
    [one] Praleistas { $count } testas
    [few] Praleisti { $count } testai
   *[other] Praleista { $count } testų
    }; --all paleidžia visus.
tests-of-subtasks-skipped = { $count ->
    [one] Praleistas { $count } testas
    [few] Praleisti { $count } testai
   *[other] Praleista { $count } testų
    } iš neįveiktų dalinių užduočių; --all paleidžia visus.
more-findings = ... ir dar { $count ->
    [one] { $count } užuomina
    [few] { $count } užuominos
   *[other] { $count } užuominų
    }; visas parodo `judge --verbose`.
more-lines = ... ir dar { $count ->
    [one] { $count } eilutė
    [few] { $count } eilutės
   *[other] { $count } eilučių
    }
stress-no-failure = Klaidų nerasta per { $count ->
    [one] { $count } bandymą
    [few] { $count } bandymus
   *[other] { $count } bandymų
    }.
stress-no-failure-up-to = Klaidų nerasta per { $count ->
    [one] { $count } bandymą
    [few] { $count } bandymus
   *[other] { $count } bandymų
    }, kai N iki { $largest }.
stress-shrunk = { $verdict }: klaida rasta bandymu nr. { $count }, įvestis sumažinta.
stress-found = { $verdict }: klaida rasta bandymu nr. { $count }.
stress-unrepeatable = { $verdict }: klaida rasta bandymu nr. { $count }. Ji nesikartoja: ta pati
    įvestis buvo ir įveikta.
stress-rulings = Praleistos įvestys, kurių atsakymas priklauso nuo mūsų susitarimų; --rulings
    išbando ir jas.
stress-saved = Įvestis įrašyta į { $file }.
unnamed-task = tavo uždavinys
score = { $verdict }, { $points } iš { $most } tšk.
points-of = { $points } iš { $most }
task-in = { $task }, { $language } kalba
limits = ribojimai { $limits }
limits-ours = ribojimai { $limits } (mūsų)
limits-and-subtasks-ours = dalinės užduotys ir ribojimai (mūsų): { $limits }
tests-columns = testas|verdiktas|>CPU laikas|>atmintis
subtasks-columns = dalinė užduotis|verdiktas|>taškai
our-subtasks-columns = dalinė užduotis (mūsų)|verdiktas|>taškai
first-failure = Pirmas neįveiktas testas
compiler-says = Kompiliatoriaus pranešimas:
finding-label = Užuomina [{ $name }]
finding-label-with-line = Užuomina [{ $name }], { $line } eilutė
note-label = Pastaba
inferred-label = Spėjama įvestis
example-heading = Maža įvestis, su kuria programa klysta
example-heading-of-test = Maža įvestis, su kuria programa klysta: testas { $test }
example-never-ends = Programa nebaigė darbo ir buvo sustabdyta.
exhibit-input = Įvestis
exhibit-answer = Teisingas atsakymas
exhibit-output = Programos išvestis
nothing = (nieko)
line-answering = { $line } eilutė, atsakymas į { $question }:
line-of-output = { $line } eilutė:
expected = turi būti
found = išvesta
end-of-output = išvesties pabaiga
checker-share = Tikrintuvas skiria { $percent } % testo taškų
checker-points = Tikrintuvas už šį testą skiria tik { $points } tšk.
checker-rejects = Tikrintuvas atmeta išvestį
end-of-stderr = Klaidų srauto pabaiga:
wrote-too-much = Programa išvedė daugiau nei { $limit } MB.
was-refused-memory = Programa paprašė daugiau atminties, nei sistema gali skirti.
stopped-at-memory = Programa sustabdyta ties { $used }; limitas yra { $limit } MB.
used-memory = Programa panaudojo { $used }; limitas yra { $limit } MB.
stopped-asleep = Programa sustabdyta po { $wall } ms, iš kurių skaičiavo tik { $cpu }. Ar ji ko
    nors laukia?
stopped-at-time = Programa sustabdyta po { $used } ms procesoriaus laiko; limitas yra { $limit }
    s.
used-time = Programa veikė { $used } ms; limitas yra { $limit } s.
exit-code = Programa baigė darbą su kodu { $code }.
building = kompiliuojama
building-programs = ruošiamos uždavinio programos
running-test = testas { $number } iš { $count }: { $name }
watching = Įrašyk { $name }, ir jis bus įvertintas iš naujo. Ctrl-C baigia.


## Notes on a verdict

note-runtime = { $kind ->
    [jvm] vien JVM
   *[interpreter] vien interpretatorius
    } ({ $name }) užima { $memory }, o limitas yra { $limit } MB.
    Kad ši kalba tiktų, padidink --memory-limit.
note-margin = testui { $test } prireikė { $percent } % { $limit ->
   *[time] laiko limito. Tikra vertinimo sistema gali būti lėtesnė.
    [memory] atminties limito. Tikra vertinimo sistema atmintį gali skaičiuoti kitaip.
    }
note-encoding = panašu, kad kodas įrašytas kaip { $encoding }, todėl jis perkoduotas. Tikra
    vertinimo sistema gali jo nepriimti: įrašyk jį kaip paprastą UTF-8.
note-address-space = globalieji kintamieji rezervuoja { $memory }, nors programa naudoja mažiau.
    Sistema, kuri skaičiuoja visą rezervuotą atmintį, kaip SIO2, jos nepriimtų: sumažink masyvus.
note-sample-memory = jau pavyzdžiui reikia per daug atminties: programa ją rezervuoja iš anksto
    arba vien jos interpretatorius viršija limitą.
note-named-files = įvertinta standartinė išvestis. Originali vertinimo sistema reikalauja
    skaityti iš { $input } ir rašyti į { $output } esamame aplanke.
note-named-output = įvertinta standartinė išvestis. Originali vertinimo sistema reikalauja
    rašyti į { $output } esamame aplanke.
test-looks-wrong = pats testas { $test } atrodo klaidingas: { $why }.
solve-answers-otherwise = `olymp solve` atsako kitaip
input-is-saved = testo { $test } įvestis įrašyta į { $file }.
sandbox-only-64-bit = izoliuota aplinka paleidžia tik 64 bitų programas. Ją išjungia
    --no-sandbox.
sandbox-refusal = programai kažkas neleista. Tikriausiai tai padarė izoliuota aplinka, kuri
    neprileidžia jos prie tavo failų, kitų procesų ir tinklo. Ją išjungia --no-sandbox.
sandbox-closed-path = kode minimas kelias { $path }, kurio izoliuota aplinka neleidžia atverti.
    Ją išjungia --no-sandbox.
sandbox-shortfall = šioje sistemoje nėra: { $lacks }, todėl sprendimas gali { $gaps }.
sandbox-gap-files = skaityti ir keisti tavo failus
sandbox-gap-emptying = ištrinti tavo failų turinį
sandbox-gap-permissions = keisti tavo failų teises
sandbox-gap-signals = siųsti signalus tavo procesams
sandbox-gap-network = naudotis tinklu
sandbox-no-copies = Pakeistos kodo kopijos nebandomos, nebent nurodysi --no-sandbox.


## Everyday errors

cannot = { $verb ->
    [read] nepavyksta perskaityti
    [write] nepavyksta įrašyti
    [run] nepavyksta paleisti
   *[other] nepavyksta naudoti
    } { $object }: { $cause }
error-label = klaida
warning-label = įspėjimas
no-such-file = nėra tokio failo ar aplanko
permission-denied = nėra teisių
not-a-file = { $name } nėra failas
not-a-solution = { $name } nėra nei programa (Linux vykdomasis failas ar scenarijus su `#!`),
    nei programos kodas ({ $extensions }); visa kita paleisk su `-- KOMANDA`
task-is-missing = trūksta uždavinio. Vietoj TASK įrašyk jo pavadinimą ({ $tasks }) arba testų
    aplanką:
no-such-task = nėra uždavinio, failo ar aplanko pavadinimu { $name }. Įtaisyti uždaviniai:
    { $tasks }
solution-is-missing = po uždavinio nurodyk sprendimo failą arba `-- KOMANDA`
generator-needs-model = su --generator reikia ir --model, kuris pateiktų teisingus atsakymus
stress-has-no-task = prieš sprendimą nurodyk uždavinį arba pateik ir --model, ir --generator
stress-has-no-inputs = sprendimas įveikia uždavinio testus, o { $why }


## Tasks and their programs

not-a-task = { $path } nėra uždavinys. Nurodykite paketo aplanką, jo zip arba tgz archyvą, testų
    aplanką arba Competitive Companion ar cph failą (.json arba .prob)
task-is-interactive = { $place }: tai interaktyvus uždavinys, o tokių olymp netikrina
task-has-grader = { $place }: tai uždavinys su vertinimo programa (grader), o tokių olymp netikrina
task-is-output-only = { $place }: šiame uždavinyje pateikiami tik rezultatai (output-only), o tokių
    olymp netikrina
folder-has-no-tests = aplanke { $folder } testų nėra. Testą sudaro du failai, pavyzdžiui, 1.in ir
    1.out, in/1 ir out/1, input0.txt ir output0.txt arba 01 ir 01.a
test-is-half = trūksta kito šio testo failo
test-has-no-answer = { $test } tarp testų neturi atsakymo. Pridėkite jį arba nurodykite teisingą
    sprendimą parinktimi --model
files-unpaired = { $count ->
        [one] praleistas { $count } failas be poros (pradinių duomenų ar atsakymo): { $names }
        [few] praleisti { $count } failai be poros (pradinių duomenų ar atsakymo): { $names }
       *[other] praleista { $count } failų be poros (pradinių duomenų ar atsakymo): { $names }
    }
time-limit-assumed = uždavinyje laiko ribojimas nenurodytas, todėl taikoma { $seconds } s; jį
    nustato --time-limit.
memory-limit-assumed = uždavinyje atminties ribojimas nenurodytas, todėl taikoma { $megabytes } MB;
    jį nustato --memory-limit.
time-limit-derived = pakete laiko ribojimas nenurodytas. Pagal jo formato taisyklę jis yra
    { $seconds } s: lėčiausio teisingo paketo sprendimo laikas šiame kompiuteryje ({ $longest } s),
    padaugintas iš { $factor } ir suapvalintas į viršų. Parinktis --time-limit nustato kitą, ir
    tada matuoti nereikia.
time-limit-underived = pakete laiko ribojimas nenurodytas, o nė vienas jo teisingas sprendimas čia
    neveikia, todėl taikoma { $seconds } s. Parinktis --time-limit nustato kitą.


## Inspecting a task

inspect-shape = Įvesties formatas
inspect-shape-untrusted = Įvesties formatas (spėjamas, nepatikimas)
inspect-limits = Ribojimai
inspect-input = Įvestis
inspect-output = Išvestis
inspect-tests = Testai
inspect-points = Taškai
inspect-checker = Tikrintuvas
inspect-model = Pavyzdinis sprendimas
inspect-validator = Įvesties tikrintuvas
inspect-generator = Generatorius
inspect-standard = standartinė
inspect-built-in = programoje olymp
inspect-none = nėra
inspect-missing = Ko trūksta
inspect-time-rule = lėčiausio teisingo sprendimo laikas kart { $factor }, { $megabytes } MB
inspect-test-counts = { $count }; pavyzdžių: { $samples }; be atsakymo: { $unanswered }
inspect-pass-or-fail = { $points }, viskas arba nieko
inspect-by-words = žodis po žodžio
inspect-any-case = nepaisant raidžių dydžio
inspect-by-lines = paisant eilučių
inspect-same-spaces = paisant tarpų
inspect-absolute = absoliučioji paklaida { $error }
inspect-relative = santykinė paklaida { $error }
inspect-subtasks-columns = dalinė užduotis|>testai|>taškai|reikia
inspect-solutions-columns = sprendimas|žymė|verdiktas|>taškai|>CPU laikas|atitinka
inspect-agrees = taip
inspect-disagrees = NE
inspect-not-judged = Neįvertinta
inspect-as-labelled = Atitinka žymę: { $agreeing } iš { $count }.
inspect-gain = { $why }. { $part ->
    [validator] Su --validator naujos įvestys tikrai būtų leistinos.
    [model] Su --model būtų galima išbandyti naujas įvestis.
   *[generator] Su --shape arba --generator būtų naujų įvesčių bandymams.
    }


## Shapes of inputs

shape-not-learnt = nepavyko nustatyti įvesties formato, nes { $why }
shape-quarrel = teisingi sprendimai skirtingai atsako į spėjamo formato įvestį
shape-crashes-model = pavyzdinis sprendimas neveikia su spėjamo formato įvestimi
shape-gives-nothing = netiko nė viena spėjamo formato įvestis
no-new-inputs = naujų įvesčių kurti negalima: { $why }. Aprašyk įvestį su --shape arba nurodyk
    --generator.
no-new-inputs-without-model = naujų įvesčių išbandyti negalima: { $why }. Su --model nurodyk
    teisingą sprendimą, kad ir lėtą.
inferred-input = ši įvestis sukurta pagal formatą, atspėtą iš kitų įvesčių. Patikrink sąlygoje,
    ar ji leistina.


## Findings

finding-guess = spėjimas: { $text }
finding-inferred = spėjimas pagal sugeneruotus duomenis, kurie gali būti neleistini: { $text }
finding-happens-on = Tai nutinka { $line } eilutėje.


## Small changes



## Grading a class



## Feedback pages



## The built-in tasks

