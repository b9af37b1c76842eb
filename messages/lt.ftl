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
stress-shrunk = { $verdict }: klaida rasta per bandymą nr. { $count }, įvestis sumažinta.
stress-found = { $verdict }: klaida rasta per bandymą nr. { $count }.
stress-unrepeatable = { $verdict }: klaida rasta per bandymą nr. { $count }. Ji nesikartoja: kitą
    kartą programa tą pačią įvestį įveikė.
stress-rulings = Praleistos įvestys, kurių atsakymas priklauso nuo mūsų taisyklių; --rulings išbando
    ir jas.
stress-saved = Įvestis įrašyta į { $file }.
unnamed-task = tavo užduotis
score = { $verdict }, { $points } iš { $most } tšk.
points-of = { $points } iš { $most }
task-in = { $task }, { $language } kalba
limits = limitai { $limits }
limits-at-least = limitai bent { $limits }
limits-ours = limitai { $limits } (mūsų)
limits-and-subtasks-ours = dalinės užduotys ir limitai (mūsų): { $limits }
tests-columns = testas|verdiktas|>CPU laikas|>atmintis
subtasks-columns = dalinė užduotis|verdiktas|>taškai
our-subtasks-columns = dalinė užduotis (mūsų)|verdiktas|>taškai
first-failure = Pirmas neįveiktas testas
compiler-says = Kompiliatoriaus pranešimas:
finding-label = Užuomina [{ $name }]
finding-label-with-line = Užuomina [{ $name }], { $line } eilutė
note-label = Pastaba
inferred-label = Spėjamas formatas
example-heading = Maža įvestis, kurios programa neįveikia
example-heading-of-test = Maža įvestis, kurios programa neįveikia: testas { $test }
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
checker-share = Išvesties tikrintuvas skiria { $percent } % testo taškų
checker-points = Išvesties tikrintuvas už šį testą skiria tik { $points } tšk.
checker-rejects = Išvesties tikrintuvas atmeta atsakymą
end-of-stderr = Standartinės klaidų išvesties pabaiga:
wrote-too-much = Programa išvedė daugiau nei { $limit } MB.
was-refused-memory = Programa paprašė daugiau atminties, nei sistema gali skirti.
stopped-at-memory = Programa sustabdyta ties { $used }; limitas yra { $limit } MB.
used-memory = Programa panaudojo { $used }; limitas yra { $limit } MB.
stopped-asleep = Programa sustabdyta po { $wall } ms, iš kurių procesorius dirbo tik { $cpu } ms.
    Gal ji ko nors laukia?
stopped-at-time = Programa sustabdyta po { $used } ms procesoriaus laiko; limitas yra { $limit }
    s.
used-time = Programa panaudojo { $used } ms procesoriaus laiko; limitas yra { $limit } s.
exit-code = Programa baigė darbą su kodu { $code }.
building = kompiliuojama
building-programs = ruošiamos užduoties programos
running-test = testas { $number } iš { $count }: { $name }
watching = Įrašyk { $name }, ir sprendimas bus įvertintas iš naujo. Ctrl-C baigia darbą.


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
    Vertinimo sistema, kuri skaičiuoja visą rezervuotą atmintį, kaip SIO2, programos nepriimtų:
    sumažink masyvus.
note-sample-memory = net su pavyzdžio įvestimi programa naudoja per daug atminties: arba ją
    rezervuoja iš anksto, arba limitą viršija vien interpretatorius ar vykdymo aplinka.
note-named-files = įvertinta standartinė išvestis. Originali vertinimo sistema reikalauja
    skaityti iš { $input } ir rašyti į { $output } esamame aplanke.
note-named-output = įvertinta standartinė išvestis. Originali vertinimo sistema reikalauja
    rašyti į { $output } esamame aplanke.
test-looks-wrong = pats testas { $test } atrodo klaidingas: { $why }.
solve-answers-otherwise = `olymp solve` atsako kitaip
answer-is-empty = jo atsakymas tuščias
note-real-numbers =
    teste { $test } skaičiai nuo atsakymo skiriasi ne daugiau kaip 0.000001. Užduotyje taisyklė
    nenurodyta, todėl olymp spėja, kad tai leidžiama. --tolerance nustato leistiną paklaidą, o 0
    neleidžia jokios.
note-no-break-spaces =
    neįveiktame teste tarp žodžių yra jungiamųjų tarpų, ir jie palikti. Jei testas nukopijuotas iš
    tinklalapio, įrašyk vietoj jų paprastus tarpus.
input-is-saved = testo { $test } įvestis įrašyta į { $file }.
sandbox-only-64-bit = izoliuota aplinka paleidžia tik 64 bitų programas. Ją išjungia
    --no-sandbox.
sandbox-refusal = programai kažko neleista daryti. Tikriausiai tai padarė izoliuota aplinka, kuri
    neprileidžia jos prie tavo failų, kitų procesų ir tinklo. Ją išjungia --no-sandbox.
sandbox-closed-path = kode minimas kelias { $path }, kurio izoliuota aplinka neleidžia atverti. Šią
    aplinką išjungia --no-sandbox.
sandbox-shortfall = šioje sistemoje nėra { $lacks }, todėl sprendimas gali { $gaps }.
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
file-in-the-way =
    { $path } neįrašytas: toks failas jau yra, ir jis kitos rūšies. Perkelk jį arba nurodyk kitą
    pavadinimą
error-label = klaida
warning-label = įspėjimas
no-such-file = nėra tokio failo ar aplanko
permission-denied = nėra teisių
not-a-file = { $name } nėra failas
not-a-solution = { $name } nėra nei programa (Linux vykdomasis failas ar scenarijus su `#!`),
    nei programos kodas ({ $extensions }); visa kita paleisk su `-- KOMANDA`
task-is-missing = trūksta užduoties. Vietoj TASK įrašyk jos pavadinimą ({ $tasks }) arba testų
    aplanką:
no-such-task = nėra užduoties, failo ar aplanko pavadinimu { $name }. Įtaisytosios užduotys:
    { $tasks }
solution-is-missing = po užduoties nurodyk sprendimo failą arba `-- KOMANDA`
generator-needs-model = su --generator reikia ir --model, kuris pateiktų teisingus atsakymus
stress-has-no-task = prieš sprendimą nurodyk užduotį arba pateik ir --model, ir --generator
stress-has-no-inputs = sprendimas įveikia užduoties testus, bet { $why }


## Tasks and their programs

not-a-task = { $path } nėra užduotis. Nurodyk paketo aplanką, jo zip arba tgz archyvą, testų aplanką
    arba Competitive Companion ar cph failą (.json arba .prob)
task-is-interactive = { $place }: tai interaktyvi užduotis, o tokių olymp nevertina
task-has-grader = { $place }: tai užduotis su vertinimo programa (grader), o tokių olymp nevertina
task-is-output-only = { $place }: šioje užduotyje pateikiami tik išvesties failai (output-only), o
    tokių olymp nevertina
folder-has-no-tests = aplanke { $folder } testų nėra. Testą sudaro du failai, pavyzdžiui, 1.in ir
    1.out, in/1 ir out/1, input0.txt ir output0.txt arba 01 ir 01.a
test-is-half = trūksta antro šio testo failo
format-is-unread = tai { $format } paketas, kurio taškų ir tikrintuvo olymp perskaityti negali
settings-are-missing =
    tai dalis paketo, kuriame trūksta { $settings }, todėl jo taškai ir tikrintuvas nežinomi
tests-are-grouped =
    pagal pavadinimus tokie testai kaip 1a ir 1b laikomi grupe, už kurią taškai skiriami tik įveikus
    juos visus.
case-is-the-checkers = --ignore-case netaikoma: kas teisinga, sprendžia tikrintuvas { $checker }
named-files-are-one = įvestis ir išvestis negali būti tas pats failas { $name }
checker-lies-beside =
    { $name } gali būti užduoties tikrintuvas, bet jis nenaudojamas. Jei teisingų atsakymų yra keli,
    nurodyk jį su --checker.
only-samples = tai tik pavyzdiniai testai, todėl juos gali įveikti ir klaidingas sprendimas.
samples-earn-nothing = { $count ->
        [one] pagal pavadinimą { $count } testas laikomas pavyzdiniu, ir taškai už jį neskiriami.
        [few] pagal pavadinimus { $count } testai laikomi pavyzdiniais, ir taškai už juos neskiriami.
       *[other] pagal pavadinimus { $count } testų laikoma pavyzdiniais, ir taškai už juos neskiriami.
    }
test-has-no-answer = tarp testų nėra testo { $test } atsakymo. Pridėk jį arba su --model nurodyk
    teisingą sprendimą
files-unpaired = { $count ->
        [one] praleistas { $count } failas be poros (įvesties ar atsakymo): { $names }
        [few] praleisti { $count } failai be poros (įvesties ar atsakymo): { $names }
       *[other] praleista { $count } failų be poros (įvesties ar atsakymo): { $names }
    }
task-has-no-model = užduotis neturi pavyzdinio sprendimo
task-has-no-validator = užduotis neturi įvesties tikrintuvo
model-is-unusable = pavyzdinio sprendimo { $name } naudoti negalima ({ $why })
validator-is-unusable = įvesties tikrintuvo { $name } naudoti negalima ({ $why })
model-answers-otherwise = pavyzdinis sprendimas { $name } teste { $test } pateikia kitą atsakymą
model-earns-part = pavyzdinis sprendimas { $name } už testą { $test } gauna tik dalį taškų
model-fails = pavyzdinis sprendimas { $name } neįveikia testo { $test } ({ $how })
model-cannot-answer =
    kai kurie testai neturi atsakymo, o joks pavyzdinis sprendimas negali jo pateikti: { $why }
timing-model = matuojamas { $name } laikas teste { $test }
building-solution-of-package = kompiliuojama { $name }
time-limit-assumed = užduotyje laiko limitas nenurodytas, todėl taikoma { $seconds } s; jį nustato
    --time-limit.
memory-limit-assumed = užduotyje atminties limitas nenurodytas, todėl taikoma { $megabytes } MB; jį
    nustato --memory-limit.
time-limit-derived =
    pakete laiko limitas nenurodytas. Pagal jo formato taisyklę jis yra { $seconds } s: čia
    išmatuotas lėčiausio sprendimo, kuris turi į jį tilpti, laikas ({ $longest } s), padaugintas iš
    { $factor } ir suapvalintas į didesnę pusę. Parinktis --time-limit nustato kitą, ir matuoti
    nebereikia.
time-limit-at-least =
    pakete laiko limitas nenurodytas. Pagal jo formato taisyklę jis yra bent { $seconds } s, o šiam
    verdiktui to pakanka. Parinktis --time-limit nustato kitą.
time-limit-underived = pakete laiko limitas nenurodytas, o nė vienas jo teisingas sprendimas čia
    neveikia, todėl taikoma { $seconds } s. Parinktis --time-limit nustato kitą.


## Inspecting a task

inspect-shape = Įvesties formatas
inspect-shape-untrusted = Įvesties formatas (spėjamas, nepatikimas)
inspect-limits = Limitai
inspect-input = Įvestis
inspect-output = Išvestis
inspect-tests = Testai
inspect-points = Taškai
inspect-checker = Išvesties tikrintuvas
inspect-model = Pavyzdinis sprendimas
inspect-validator = Įvesties tikrintuvas
inspect-generator = Generatorius
inspect-standard = standartinė
inspect-built-in = įtaisyta į olymp
inspect-none = nėra
inspect-missing = Ko trūksta
inspect-time-rule = lėčiausio teisingo sprendimo laikas kart { $factor }, { $megabytes } MB
inspect-test-counts = { $count }; pavyzdžių: { $samples }; be atsakymo: { $unanswered }
inspect-pass-or-fail = { $points }, viskas arba nieko
inspect-by-words = žodis po žodžio
inspect-any-case = neskiriant didžiųjų ir mažųjų raidžių
inspect-by-lines = paisant eilučių
inspect-same-spaces = paisant tarpų
inspect-absolute = absoliučioji paklaida { $error }
inspect-relative = santykinė paklaida { $error }
inspect-reals = ilga dešimtainė trupmena yra realusis skaičius (spėjimas)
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
shape-no-tests = visi testai tušti
shape-not-ascii = testuose yra ne ASCII simbolių
shape-no-layout = joks eilučių ir jų kiekių išdėstymas netinka visiems testams
shape-uncounted = testuose yra eilučių ar reikšmių, kurių kiekis niekur nenurodytas
shape-ragged = testuose yra porų ar trejetų eilučių, o jie dažnai priklauso vieni nuo kitų
shape-brackets = testuose yra skliaustų, kurie galbūt turi būti taisyklingai suporuoti
shape-pattern = testų žodžiuose maišosi raidės, skaitmenys ar kiti ženklai, tad jie gali turėti
    nustatytą pavidalą
shape-blank-lines = testuose yra tuščių eilučių, kurių nėra spėjamame formate
shape-misfit = testas { $test } neatitinka nurodyto formato: { $why }
shape-quarrel = teisingi sprendimai skirtingai atsako į spėjamo formato įvestį
shape-crashes-model = pavyzdinis sprendimas neįveikia spėjamo formato įvesties
shape-gives-nothing = netiko nė viena spėjamo formato įvestis
trying-input = įvestis Nr. { $number }, { $bytes } B
shrinking-input = mažinama { $bytes } B įvestis
no-new-inputs = naujų įvesčių kurti negalima: { $why }. Aprašyk įvestį su --shape arba nurodyk
    --generator.
no-new-inputs-without-model = naujų įvesčių išbandyti negalima: { $why }. Su --model nurodyk
    teisingą sprendimą, kad ir lėtą.
inferred-input = ši įvestis sukurta pagal formatą, atspėtą iš kitų įvesčių. Patikrink sąlygoje,
    ar ji leistina.


## Findings

# A finding's last sentence is its advice, which gives way to a small change if one is found.

finding-guess = spėjimas: { $text }
finding-inferred = spėjimas pagal sugeneruotą įvestį, kuri gali būti neleistina: { $text }
finding-on-test = teste { $test }: { $text }
finding-happens-on = Tai nutinka { $line } eilutėje.

finding-file-name = sprendimas naudoja failą `{ $name }`.
advice-two-files = Šios užduoties failai yra { $input } ir { $output }.
advice-one-file = Vienintelis šios užduoties failas yra { $name }.
advice-no-files = Šioje užduotyje failai nenaudojami: skaityk iš standartinės įvesties ir rašyk į
    standartinę išvestį.
advice-files-unknown =
    Testuose failų pavadinimai nenurodyti. Jei jie yra sąlygoje, nurodyk juos su --input-file ir
    --output-file; kitu atveju skaityk iš standartinės įvesties ir rašyk į standartinę išvestį.
note-wrong-case =
    išvestis nuo atsakymo skiriasi tik didžiosiomis ir mažosiomis raidėmis. Jei sąlyga leidžia bet
    kurias, vertink su --ignore-case.
layout-test-count = sprendimas pirmiausia skaito testų skaičių, bet įvestyje yra tik vienas testas.
layout-q-in-head = sprendimas skaito Q pirmoje eilutėje, bet Q yra tik po N reikšmių.
layout-q-before-values = sprendimas skaito Q prieš N reikšmių, bet Q yra po jų.
layout-head-reversed = sprendimas skaito pirmos eilutės skaičius ne ta tvarka.
layout-no-q = sprendimas atskirai neperskaito Q, todėl palaiko jį užklausa.
layout-values-apart = sprendimas tikisi kiekvienos reikšmės atskiroje eilutėje, bet kelios yra
    vienoje.
layout-values-together = sprendimas tikisi reikšmių vienoje eilutėje, bet jos yra keliose.
layout-queries-together = sprendimas tikisi užklausų vienoje eilutėje, bet kiekviena yra atskiroje.
layout-head-apart = sprendimas tikisi pirmos eilutės skaičių atskirose eilutėse.
advice-layout = Kai įvestis išdėstyta taip, kaip jis tikisi, atsakymai teisingi, tad dar kartą
    perskaityk įvesties aprašą sąlygoje.
finding-second-reader = programa bando skaityti, kai įvestis jau pasibaigusi. Ši eilutė sukuria
    antrą `System.in` skaitytuvą, bet pirmasis jau paėmė įvestį į savo buferį. Naudok tik vieną
    skaitytuvą.

finding-byte-order-mark = išvestis prasideda BOM žyme – nematomu simboliu, kurį vertinimo sistema
    laiko pirmo atsakymo dalimi. Rašyk paprastą ASCII tekstą.
finding-missing-line-ends = atsakymai susilieja: `{ $found }`. Po kiekvieno išvesk tarpą arba
    eilutės pabaigą.
finding-float-output = `{ $found }` išvesta kaip trupmena, o reikia sveikojo skaičiaus.
    { $language ->
        [python] Dalyk su `//`, nes `/` visada grąžina `float`.
       *[other] Laikyk rezultatą sveikojo tipo kintamajame.
    }
finding-printed-list = atsakymai išvesti kaip sąrašas, su skliaustais ar kableliais. Išvesk
    kiekvieną atskirai.
finding-misspelt-word = `{ $found }` parašyta su klaida. Turi būti tiksliai vienas iš žodžių:
    { $words }.
finding-wrong-case =
    `{ $found }` reikia rašyti kaip `{ $expected }`: didžiosios ir mažosios raidės skiriasi. Jei
    sąlyga leidžia bet kurias, vertink su --ignore-case.
finding-prompts = be atsakymų, išvedamas ir kitas tekstas, pradedant `{ $found }`. Vertinimo sistema
    pranešimus laiko atsakymais, tad juos pašalink.
finding-split-output = dalis atsakymo rašoma į failą, o likusi – į ekraną. Vertinamas tik failas:
    viską rašyk į jį.
finding-precision = skaičiai teisingi, išskyrus skaitmenis po taško. Išvesk jų daugiau.
finding-precision-exact = skaičiai teisingi, išskyrus skaitmenis po taško. Išvesk jų tiek, kiek yra
    atsakyme, o jei sąlyga leidžia paklaidą, nurodyk ją su --tolerance.
finding-wrong-order = atsakymai teisingi, bet jų tvarka ne tokia kaip užklausų. Įsimink kiekvienos
    užklausos vietą ir išvesk pradine tvarka.
finding-not-an-answer = `{ $found }` negali būti atsakymas. Išvesk tik tai, ko prašo sąlyga.
finding-stray-output = visi teisingi atsakymai išvesti, bet tarp jų yra { $count ->
        [one] { $count } nereikalinga reikšmė
        [few] { $count } nereikalingos reikšmės
       *[other] { $count } nereikalingų reikšmių
    }. Išvesk tik tai, ko prašo sąlyga, be pagalbinių pranešimų.
finding-no-output = programa nieko neišveda nė su viena bandyta įvestimi.
finding-unclosed-output = programa nieko neišveda. Tai, kas čia rašoma, laukia buferyje, kol srautas
    bus uždarytas ar buferis ištuštintas, o programa to nepadaro.
finding-missing-answers = išvestis baigiasi per anksti: reikšmių išvesta tik { $printed } iš
    { $wanted }. Patikrink, kur baigiasi išvedimo ciklas ir ar kiekvienu atveju kas nors išvedama.

finding-special-case = su mažomis įvestimis visi klaidingi atsakymai susiję su vienu atveju:
    { $case }. Kiti atsakymai ({ $others }) teisingi, tad pažiūrėk, ką sprendimas daro šiuo atveju.
finding-too-large-by = su mažomis įvestimis kiekvienas klaidingas skaičius yra lygiai { $error }
    didesnis, nei turi būti. Patikrink, kur skaičiavimas prasideda ir kur baigiasi.
finding-too-small-by = su mažomis įvestimis kiekvienas klaidingas skaičius yra lygiai { $error }
    mažesnis, nei turi būti. Patikrink, kur skaičiavimas prasideda ir kur baigiasi.
finding-carry-over = į užklausą atsakoma teisingai, kai ji pirma, bet ne po kitų. Vadinasi, viena
    užklausa kažką palieka kitai: ieškok kintamojo ar masyvo, kuris keičiamas ir neatkuriamas.
finding-carry-over-in = į užklausą atsakoma teisingai, kai ji pirma, bet ne po kitų. Ši eilutė
    keičia `{ $name }`, o prieš kitą užklausą reikšmė neatkuriama.
finding-unrepeatable = klaida nesikartoja: kitą kartą programa tą pačią įvestį įveikė. Patikrink, ar
    rezultatas nepriklauso nuo atsitiktinių skaičių, laikrodžio{ $language ->
        [c] , kintamojo be reikšmės arba netinkamo indekso.
        [cpp] , kintamojo be reikšmės arba netinkamo indekso.
       *[other] {" "}arba nepastovios tvarkos.
    }

finding-uninitialised = kintamasis naudojamas dar nesuteikus jam reikšmės ({ $said }), ir rezultatas
    priklauso nuo to, kas buvo atmintyje. Suteik jam pradinę reikšmę.
finding-unset-memory = skaitoma dar nepriskirta reikšmė: rezultatas priklauso nuo to, kas buvo
    atmintyje. Tik globalieji kintamieji pradžioje yra nuliai, tad vietiniams kintamiesiems ir
    masyvams suteik pradinę reikšmę.
finding-no-address = funkcijai `scanf` reikia kintamojo, į kurį skaitoma, adreso. Prieš jo vardą
    parašyk `&`.
finding-windows-format = `%I64d` ir `%I64u` veikia tik Windows sistemoje; vertinimo sistemos naudoja
    Linux, o ten jie paima tik 32 skaičiaus bitus. Rašyk `%lld` arba `%llu`.
finding-format = formatas netinka kintamajam ({ $said }). Rašyk `{ $format }`.
finding-mixed-streams = programa naudoja ir C funkcijas, tokias kaip `{ $old }`, ir `{ $new }`. Po
    šios eilutės jų buferiai atskiri, todėl tekstas susimaišo. Naudok tik vieną būdą.
finding-boxed-comparison = lyginant du objektus, tokius kaip `Integer` ar `String`, `==` ir `!=`
    tikrina, ar tai tas pats objektas, o ne ar reikšmės lygios. Lygink juos su `equals`.
finding-exit-code = atsakymai teisingi, bet programa baigia darbą su kodu { $code }. Bet kokį kodą,
    išskyrus 0, vertinimo sistema laiko vykdymo klaida: { $language ->
        [c] užbaik `int main` sakiniu `return 0`.
        [cpp] užbaik `main` sakiniu `return 0`.
       *[other] leisk programai baigtis įprastai.
    }

crash-values = Tuo metu { $values }.
crash-declared = `{ $array }` aprašytas { $line } eilutėje.
crash-out-of-bounds = indeksas išeina už masyvo ribų
crash-out-of-bounds-advice = Masyvo iš n elementų indeksai yra nuo 0 iki n - 1: patikrink indeksą ir
    masyvo dydį.
crash-out-of-range = indeksas išeina už masyvo ribų arba skaičius netelpa į kintamąjį
crash-out-of-range-advice = Patikrink ribas; į `integer` gali tilpti tik iki 32767, į `longint` –
    apie 2*10^9, o į `int64` – daugiau.
crash-empty-container = elementas imamas iš tuščio konteinerio
crash-empty-container-advice = Pirma patikrink, ar jame kas nors liko.
crash-bad-address = programa kreipiasi į svetimą atmintį
crash-bad-address-advice = Dažniausiai kaltas indeksas toli už masyvo ribų arba niekur nerodanti
    rodyklė.
crash-freed-memory = atmintis naudojama ją jau atlaisvinus
crash-freed-memory-advice = Rodyklė nebegalioja, kai atmintis atlaisvinama ar perkeliama, kaip
    vietinis masyvas funkcijai pasibaigus.
crash-bad-size = kuriamo masyvo dydis neigiamas arba milžiniškas
crash-bad-size-advice = Patikrink, ar dydis perskaitomas prieš jį naudojant.
crash-overflow = skaičius netelpa į savo tipą
crash-overflow-advice = { $language ->
        [python] Naudok sveikuosius skaičius: jų dydis neribojamas.
       *[other] Į 32 bitų tipą telpa tik apie 2*10^9, o į { wide-integer } – 9*10^18: ir kintamojo,
            ir veiksmų tipas turi būti pakankamai talpus.
    }
wide-integer = { $language ->
        [java] `long`
        [pascal] `int64`
        [rust] `i64`
       *[other] `long long`
    }
crash-below-least = atimant gaunama mažiau už mažiausią tipo reikšmę
crash-below-least-advice = Skaičius be ženklo, kaip `u64` ar `usize`, negali būti neigiamas: naudok
    `i64` arba prieš atimtį palygink skaičius.
crash-division-by-zero = skaičius dalijamas iš nulio
crash-division-by-zero-advice = Išsiaiškink, kada daliklis lygus 0, ir tą atvejį nagrinėk atskirai.
crash-stack-overflow = persipildo dėklas (stekas)
crash-stack-overflow-advice = Ieškok per gilios ar nesibaigiančios rekursijos { $language ->
        [python] ir pakeisk ją ciklu.
        [java] ir pakeisk ją ciklu.
       *[other] arba milžiniško vietinio masyvo.
    }
crash-no-return = funkcija gali baigtis be `return`, nors turi grąžinti reikšmę
crash-no-return-advice = Grąžink reikšmę visais atvejais arba aprašyk funkciją kaip `void`.
crash-comparison = rikiavimo palyginimas prieštarauja pats sau
crash-comparison-advice = { $language ->
        [cpp] Iš dviejų lygių elementų nė vienas negali būti pirmesnis: naudok `>` arba `<`, o ne
            `>=` ar `<=`.
       *[other] Lygius elementus jis turi laikyti lygiais, o juos sukeitus duoti priešingą atsakymą.
    }
crash-unsorted-search = dvejetainė paieška vykdoma tarp elementų, kurie nesurikiuoti didėjimo tvarka
crash-unsorted-search-advice = Pirma juos surikiuok ir ieškok tik užpildytoje masyvo dalyje.
crash-end-of-input = programa bando skaityti, kai įvestis jau pasibaigusi
crash-end-of-input-advice = Palygink su sąlyga, kiek ji skaito, ir pašalink paskutinį skaitymą, jei
    jis tik laukia klavišo.
crash-bad-number = perskaitytas tekstas nėra prašomo tipo skaičius
crash-bad-number-advice = { $language ->
        [python] Gal jame yra taškas arba tai eilutė su keliais skaičiais.
       *[other] Gal jis netelpa į tipą, turi tašką, tarpų ar eilutės pabaigą.
    }
crash-line-layout = įvesties eilutėje ne tiek skaičių, kiek tikisi programa
crash-line-layout-advice = Palygink su sąlygos pavyzdžiu.
crash-file-name = programa atveria failą, kurio nėra
crash-file-name-advice =
    Sąlygoje parašyta, iš kur skaityti įvestį; jei iš failo, jo pavadinimą nurodyk su --input-file.
crash-missing-key = ieškoma to, ko nėra
crash-missing-key-advice = Patikrink, ar tai įrašoma prieš ieškant ir visiškai tokiu pat pavidalu.
crash-unknown-name = naudojamas vardas, kuris čia neturi reikšmės
crash-unknown-name-advice = Patikrink rašybą ir ar iki šios eilutės jis visada priskiriamas arba
    importuojamas.
crash-wrong-type = reikšmė netinkamo tipo
crash-wrong-type-advice = Pažiūrėk, iš kur ta reikšmė atsiranda: ji gali būti tekstas, `float` arba
    `None`.
crash-crash = programa sustoja dėl klaidos
crash-crash-advice = Išbandyk ją su įvestimi, kurios ji neįveikia.

finding-keeps-running = net su labai maža įvestimi sprendimas tebeveikia, nors seniai turėjo baigti
    darbą.
finding-keeps-printing = net su labai maža įvestimi sprendimas be galo rašo į išvestį.
finding-keeps-growing = net su labai maža įvestimi sprendimas užima vis daugiau atminties.
advice-loop = Patikrink, ar kiekvienas ciklo žingsnis priartina jo pabaigą.
advice-loop-or-count = Patikrink, ar kiekvienas ciklo žingsnis priartina jo pabaigą ir ar jis
    neskaičiuoja iki kurio nors didelio skaičiaus.
finding-grows-with-values = tokioms sąnaudoms pakanka vos kelių didelių skaičių. Vadinasi, jos
    priklauso nuo skaičių dydžio: neskaičiuok iki jų cikle ir nenaudok jų kaip masyvo indeksų.
finding-waiting = sprendimas laukia ir tuo metu nenaudoja procesoriaus. Niekas nepaspaus klavišo ir
    neatsakys: pašalink visas pauzes.
finding-too-slow = sprendimas per lėtas su didžiausiomis įvestimis.
finding-growth = laikas auga kaip { $formula }: nuo { $first } iki { $second }.
finding-steep-growth = laikas auga greičiau nei įvestis: nuo { $first } iki { $second }.
finding-growth-kind = Taip yra su vienos rūšies įvestimis: { $kind }.
finding-hot-line = Šiai eilutei tenka { $percent } % laiko.
finding-hot-line-called = Šiai eilutei, kviečiamai iš { $caller } eilutės, tenka { $percent } %
    laiko.
advice-per-query = Kiekviena užklausa iš naujo peržiūri duomenis: atlik šį darbą vieną kartą, prieš
    užklausas.
advice-fewer-steps = Suskaičiuok, kiek tai žingsnių su didžiausiu N, ir ieškok būdo, kuriam jų
    reikia mažiau.
advice-sort-once = Rikiavimas greitas tik tada, kai atliekamas vieną kartą.
advice-list-copies = Keičiant sąrašo pradžią ar vidurį arba imant jo dalį, elementai kopijuojami.
advice-hidden-loop = Šis kreipinys pats yra ciklas: jis peržiūri visą sąrašą.
advice-strlen = `strlen` kaskart peržiūri visą tekstą.
finding-copied-argument = šiai funkcijai konteineris perduodamas reikšme, tad kiekvienas kreipinys
    { $caller } eilutėje jį visą kopijuoja, ir tam sugaištamas laikas. Perduok jį nuoroda: prieš
    vardą parašyk `&`.
finding-debugging = rašymas į standartinę klaidų išvestį irgi užtrunka, o tokių rašymų yra
    { $writes }. Pašalink juos.
finding-flush = išvestis siunčiama dalimis (jų yra { $writes }), ir kiekviena yra lėtas kreipinys į
    sistemą. { $style ->
        [endl] Vietoj `endl` išvesk `'\n'` ir pradėk nuo
            `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [cout] Pradėk nuo `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [flush] Netuštink buferio po kiekvieno atsakymo.
        [java] Surink tekstą į `StringBuilder` ir išvesk vienu kartu.
        [rust] Rašyk per `BufWriter`.
       *[other] Surink tekstą ir išvesk vienu kartu.
    }
finding-slow-input = { $percent } % laiko tenka eilutėms, kurios skaito įvestį. { $style ->
        [cin] Pradėk nuo `ios::sync_with_stdio(false); cin.tie(nullptr);`.
        [scanner] `Scanner` labai lėtas: skaityk su `BufferedReader` arba `StreamTokenizer`.
        [input] Perskaityk viską iš karto su `sys.stdin.read().split()`.
       *[other] Skaityk tekstą ar sveikuosius skaičius, nes trupmenos skaitomos lėčiau.
    }
finding-huge-request = programa prašo daugiau atminties, nei yra. Patikrink dydį: padaugink elementų
    skaičių iš vieno elemento baitų skaičiaus.
finding-large-arrays = masyvai netelpa į { $limit } MB: { $arrays }. Naudok mažesnį tipą ir saugok
    tik tai, ko prireiks.
finding-array-takes = `{ $name }` { $line } eilutėje užima { $size }
finding-memory-up-front = sprendimas užima { $size } net su mažiausia įvestimi, taigi tiek
    rezervuoja iš anksto. Patikrink masyvų dydžius ir tipus.
finding-grows-here = šioje eilutėje užimama dar { $size } atminties; limitas yra { $limit } MB.
finding-grows-in = šioje eilutėje užimama dar { $size } atminties (`{ $name }`, iš { $line }
    eilutės); limitas yra { $limit } MB.
finding-grows-also = Dar { $size } prideda { $line } eilutė.
finding-grows-with-test = užimta atmintis auga nuo { $least } mažiausiame teste iki { $most } šiame.
finding-grows-per-number = užimta atmintis auga kartu su įvestimi, nuo { $least } pavyzdyje iki
    { $most }: apie { $each } B kiekvienam skaičiui.
advice-keep-less = Saugok tik tai, ko prireiks, ir rinkis mažiausią tinkamą tipą.
advice-no-tree = Žodynas ar aibė kiekvienam elementui skiria bent 32 baitus: skaičiuok paprastame
    masyve.

error-other = kompiliatorius sustoja čia: { $said }. Pirma ištaisyk tai, nes kitos klaidos dažnai
    kyla iš šios.
error-suggested-header = Kompiliatorius siūlo `#include { $header }`.
error-windows-header = šis antraštės failas yra tik Windows sistemoje, o vertinimo sistemos naudoja
    Linux. Pašalink jį ir visus kreipinius, kuriems jo reikia.
error-missing-header = tokio antraštės failo nėra. Patikrink rašybą{ $language ->
        [cpp] ; standartiniai C++ antraštės failai neturi `.h`.
       *[other] {" "}ir ar tai C, o ne C++ failas.
    }
error-stream-arrows = ženklai `<<` ar `>>` nukreipti ne į tą pusę. Skaityk su `cin >> x`, o išvesk
    su `cout << x`.
error-read-into-pointer = `>>` negali skaityti į rodyklę; `char*` atveju C++20 to atsisakė. Skaityk
    į `string`, masyvą ar vieną elementą arba nurodyk `--compiler-flags=-std=c++17`, jei tavo
    vertinimo sistema naudoja C++17.
error-array-too-large = masyvas per didelis, kad programą būtų galima sukompiliuoti: jis užima
    daugiau nei 2 GB. Sudaugink jo matmenis ir vieno elemento baitų skaičių, tada palygink su
    atminties limitu.
error-main = programa turi prasidėti funkcija, aprašyta kaip `int main()`.
error-unknown-name = kompiliatorius čia neatpažįsta vardo. Patikrink jo rašybą ir aprašą (aukščiau,
    šiame bloke), { $language ->
        [cpp] taip pat `#include` ir `using namespace std;`.
        [c] taip pat `#include`.
       *[other] taip pat `import`.
    }
error-name-clash = standartinė biblioteka šį vardą jau naudoja. Pasirink kitą.
error-mixed-types = { $language ->
        [java] reikšmė gali netilpti į kintamąjį. Suteik kintamajam talpesnį tipą.
       *[other] funkcijoms `min` ir `max` reikia dviejų to paties tipo reikšmių. Rašyk `0LL`
            (`long long` tipo nulis) arba `min<long long>(a, b)`.
    }
error-semicolon = { $language ->
        [pascal] ankstesnės eilutės gale trūksta `;` arba jis parašytas prieš `else`.
       *[other] trūksta `;` čia arba ankstesnės eilutės gale.
    }
error-python-2 = tai Python 2. Python 3 kalboje rašyk `print(x)`.
error-indentation = vieno bloko eilutės turi turėti vienodą įtrauką. Naudok tik tarpus, po keturis
    kiekvienam lygiui.
caution-crt = tikroje vertinimo sistemoje modulis `crt` kiekvieną išvesties eilutę laužo ties 80
    stulpeliu, net skaičiaus viduryje. Čia tai išjungta. Pašalink `crt` iš `uses`.
caution-outdated-c = gcc 14 ir naujesni atmeta { $line } eilutę, tad taip gali pasielgti ir tikra
    vertinimo sistema: { $said }.
caution-add-header = Pridėk `#include { $header }`.

note-nothing-found = priežasties rasti nepavyko. Apskaičiuok mažos įvesties atsakymą ranka ir išvesk
    kintamuosius į standartinę klaidų išvestį, kad pamatytum, kur programa ima skaičiuoti kitaip nei
    tu.
note-nothing-found-explain = priežasties rasti nepavyko. Apskaičiuok mažos įvesties atsakymą ranka
    ir pažiūrėk, kur programa ima skaičiuoti kitaip nei tu. `olymp explain { $task } FAILAS` parodo
    žingsnius.
note-nothing-found-no-input = priežasties rasti nepavyko. Pagalvok, kas nutinka tik su didele
    įvestimi: didelės sumos, pilni masyvai ir reti atvejai.
note-nothing-slow = nepavyko nustatyti, kam sugaištamas laikas. Suskaičiuok sprendimo žingsnius su
    didžiausia įvestimi: per sekundę atliekama apie 10^8 paprastų žingsnių, o Python kalba – gerokai
    mažiau.
note-only-large-input = mažos įvesties, kurios programa neįveiktų, nerasta: mažiausioje reikšmių yra
    { $count }. `--save FAILAS` išsaugo pirmo neįveikto testo įvestį.
note-only-large-test = mažos įvesties, kurios programa neįveiktų, nerasta: mažiausioje (testas
    { $test }) reikšmių yra { $count }. `--save FAILAS` išsaugo pirmo neįveikto testo įvestį.
note-limit-hides-fault = limitas slepia kitą klaidą: gavęs daugiau laiko ir atminties, sprendimas
    vis tiek klysta.
note-right-so-far = atsakymai, kuriuos pavyko patikrinti, teisingi: įveikta { $right } iš { $all ->
        [one] { $all } testo
       *[other] { $all } testų
    }, davus daugiau laiko ir atminties.
note-test-laid-out-otherwise = testas { $test } išdėstytas ne taip, kaip nurodyta sąlygoje, o jį
    sutvarkius sprendimas testą įveikia. `olymp validate` parodo, kur.
note-test-beyond-limits = testas { $test } viršija sąlygos ribojimus.
note-failure-beyond-limits = neįveiktas testas viršija sąlygos ribojimus.
note-give-source = gavusi programos kodą, diagnostika galėtų nurodyti ir eilutes.
note-no-changes = kodo pakeitimai nebandyti, nes šios sistemos branduolys negali uždrausti pakeistai
    kopijai rašyti į tavo failus. Su --no-sandbox jie vis tiek bandomi.
note-source-takes-no-checks = šis kodas nesikompiliuoja su patikromis, tad netinkami indeksai ir
    perpildymai gali likti nepastebėti.
note-machine-has-no-checks = kompiliavimas su patikromis čia neveikia, tad netinkami indeksai ir
    perpildymai gali likti nepastebėti. Jam reikia bibliotekų libasan ir libubsan, ir negali būti
    `ulimit -v`.
note-no-addr2line = su `addr2line` iš binutils diagnostika galėtų nurodyti daugiau eilučių.
note-step-failed = vienas diagnostikos žingsnis nepavyko: { $why }.
note-diagnosis-panicked =
    ieškant priežasties įvyko olymp klaida ({ $words }). Verdiktas ir taškai lieka galioti.
note-diagnosis-crashed = priežasties paieška nulūžo. Verdiktas ir taškai lieka galioti.
note-diagnosis-slow =
    priežasties paieška sustabdyta po { $seconds } s. Verdiktas ir taškai lieka galioti.
note-diagnosis-hungry =
    priežasties paieška sustabdyta, nes užėmė daugiau nei { $megabytes } MB. Verdiktas ir taškai
    lieka galioti.
step-small-inputs = bandomos mažos įvestys
step-seeking-input = ieškoma mažos įvesties, kurios programa neįveikia
step-behind-limit = bandoma su didesniu limitu: { $test }
step-building-checks = kompiliuojama su patikromis
step-checking = tikrinama: { $test }
step-known-mistakes = lyginama su žinomomis klaidomis
step-layouts = bandomi kiti įvesties išdėstymai
step-file-names = bandomi teisingi failų vardai
step-timing = matuojamas laikas, kai N = { $size }
step-watching = stebimas vykdymas
missing-compiler = { $language } kalbai reikia programos `{ $program }`, bet jos nėra PATH kelyje.
    Debian ar Ubuntu sistemoje: sudo apt install { $package }
finding-failing-branch = šią eilutę pasiekia kiekvienas stebėtas nesėkmingas vykdymas ({ $failing })
    ir nė vienas sėkmingas ({ $passing }). Patikrink šią eilutę ir į ją vedančią sąlygą.
finding-slow-on-short-input = sprendimas nespėja baigti darbo, nors įvestis maža: kuris nors ciklas
    nesibaigia arba daro gerokai per daug žingsnių.

## Small changes

trying-changes = bandomi nedideli pakeitimai
change-of-line = pakeitus šią eilutę į `{ $code }`, sprendimas įveikia anksčiau neįveiktą įvestį.
change-of-two-lines = pakeitus šią eilutę į `{ $code }`, o { $line } eilutę į `{ $other }`,
    sprendimas įveikia anksčiau neįveiktą įvestį.
change-of-lines = pakeitus šias eilutes, sprendimas įveikia anksčiau neįveiktą įvestį: { $lines }.
change-removed = be šios eilutės sprendimas įveikia anksčiau neįveiktą įvestį.
change-added-before = prieš šią eilutę pridėjus `{ $code }`, sprendimas įveikia anksčiau neįveiktą
    įvestį.
change-added-after = po šios eilutės pridėjus `{ $code }`, sprendimas įveikia anksčiau neįveiktą
    įvestį.
change-moved-before = perkėlus `{ $code }` prieš { $line } eilutę, sprendimas įveikia anksčiau
    neįveiktą įvestį.
change-moved-after = perkėlus `{ $code }` už { $line } eilutės, sprendimas įveikia anksčiau
    neįveiktą įvestį.
change-passes = Tada jis įveikia { $tests ->
        [1] vienintelį testą
       *[other] visus testus ({ $tests })
    }.
change-passes-some = Tada jis įveikia visus testus, su kuriais buvo paleistas ({ $tests }).
change-is-over-a-limit = Tačiau teste { $test } jis tada sunaudoja per daug laiko arba atminties.
change-agrees = Be to, jis atsako taip pat kaip pavyzdinis sprendimas, išbandžius { $inputs ->
        [one] { $inputs } naują įvestį
        [few] { $inputs } naujas įvestis
       *[other] { $inputs } naujų įvesčių
    }.
change-without-new-inputs = Nebuvo naujų įvesčių, su kuriomis būtų galima šį pakeitimą išbandyti.
change-advice = Išsiaiškink, kodėl taip yra, nes pakeitimas gali tik užmaskuoti netoliese esančią
    klaidą.



## Grading a class

class-pupil = mokinys
class-total = iš viso
class-incomplete = įvertinta ne viskas
class-sent-nothing = nieko nepateikta
class-open-marks = ? nėra įvertinimas: priežastis nurodyta žemiau.
class-not-graded = Neįvertinta
class-choices = Patikrintini pasirinkimai
class-failures = Klaidingi sprendimai
class-shared-mistakes = Bendros klaidos
class-similar = Panašūs, verta peržiūrėti
class-notes = Pastabos
class-passed-over = Praleista
class-and = { $first } ir { $second }
class-more-files = ... ir dar { $count ->
        [one] { $count } failas
        [few] { $count } failai
       *[other] { $count } failų
    }
class-verdict-on-test = { $verdict } teste { $test }
class-mistake-of = { $name }, { $count ->
        [one] { $count } mokinys
        [few] { $count } mokiniai
       *[other] { $count } mokinių
    }
class-task-guessed = failo { $file } pavadinime užduotis nenurodyta, o programa neįveikia jokio
    pavyzdžio. Ji įvertinta kaip užduoties { $task } sprendimas, nes šią užduotį sprendė kiti.
class-kept-best = užduočiai { $task } įskaityta geriausia versija { $file }. Kitos ir jų taškai:
    { $others }.
class-kept-newest = užduočiai { $task } įskaityta naujausia versija { $file }. Kitos ir jų taškai:
    { $others }.
class-similar-pair = { $first } ir { $second } ({ $task }) sutampa { $percent } %.
class-similar-caveat = Į vardus, išdėstymą ir komentarus neatsižvelgta. Tai nieko neįrodo:
    savarankiški sprendimai taip pat būna panašūs, todėl perskaityk abu.
class-building = kompiliuojama { $number } iš { $count }: { $file }
class-placing = nustatoma failo { $file } užduotis
class-pupil-of = mokinys { $number } iš { $count }: { $file }
class-no-folder = { $path } nėra nei aplankas, nei zip ar tgz archyvas. Vieną sprendimą vertina
    `olymp judge`
class-no-sources = { $path } neturi jokio programos kodo ({ $kinds })
class-nothing-graded = šiame kompiuteryje nepavyko įvertinti nė vieno sprendimo
class-parts-of-one-task = --checker, --model ir panašios parinktys skirtos vienai užduočiai: nurodyk
    ją su --task
class-tasks-of-one-name = dvi užduotys vadinasi { $name }: vieną pervadink
class-table-format = parinkčiai --table reikia pavadinimo, kuris baigiasi .xlsx arba .csv, o ne
    { $path }
table-in-the-way =
    { $path } neįrašytas: toks failas jau yra, ir jame ne vien olymp lentelė. Perkelk jį arba su
    --table nurodyk kitą pavadinimą
table-has-changed = { $path } pasikeitė po to, kai buvo įrašyti taškai, todėl priežastys nepridėtos.

reason-unreadable = jo nepavyksta perskaityti: { $why }
reason-link = tai nuoroda į { $target }
reason-irregular = tai nėra paprastas failas
reason-archive = tai archyvas, kurio olymp negali atverti
reason-bad-archive = tai archyvas, kurio olymp negali atverti ({ $why }). Paprašyk jo iš naujo arba
    jį išskleisk
reason-empty-archive = archyvas tuščias
reason-too-deep = viršytas vienas kitame esančių archyvų limitas ({ $most })
reason-other-language = olymp nekompiliuoja .{ $extension } failų
reason-no-extension = panašu į programos kodą: suteik failui tos kalbos plėtinį
reason-not-a-source = tai nėra programos kodas
reason-no-source = programos kodas nepateiktas
reason-template = yra tik nepakeistas kodo redaktoriaus šablonas
reason-draft = yra tik darbiniai failai, kurie nebuvo pateikti
reason-machine = vertinantis kompiuteris negali jo perskaityti, sukompiliuoti arba paleisti
reason-solves-no-sample = jo kelyje nenurodyta užduotis, o programa neįveikia jokios užduoties
    pavyzdžio
reason-does-not-compile = jo kelyje nenurodyta užduotis, o programa nesikompiliuoja
reason-compile-error = jo kelyje nenurodyta užduotis, o programa nesikompiliuoja ({ $error })
reason-not-set = jis skirtas užduočiai { $task }, kurios nereikėjo spręsti
reason-seems-for = panašu, kad jis skirtas užduočiai { $other }, o ne { $task }
reason-doubled = { $count ->
        [one] { $count } failas
        [few] { $count } failai
       *[other] { $count } failų
    } užduočiai { $task }; jų taškai būtų { $scores }
reason-ambiguous = iš mokinių sąrašo neaišku, ar „{ $name }“ yra šis mokinys
advice-unpack = Kad būtų įvertintas, jį išskleisk
advice-name-task = Įrašyk užduotį į failo pavadinimą arba naudok --task
advice-keep = Palik vieną arba naudok --keep best ar --keep newest
advice-keep-one = Palik vieną
advice-same-times = Iš jų datų neaišku, kuris naujausias. Palik vieną arba naudok --keep best
advice-full-name = Pavadink failus taip, kaip jų autorius įrašytas sąraše

roster-matched = priskirti failai, pavadinti { $names }.
roster-unlisted = nėra mokinių sąraše.
roster-ambiguous = palikta atskiroje eilutėje, nes iš mokinių sąrašo neaišku, kas tai. Tinka:
    { $names }.
roster-too-large = { $path } viršija mokinių sąrašo dydžio limitą ({ $most } KB)
roster-not-text = { $path } nėra tekstinis failas. Įrašyk sąrašą CSV formatu
roster-no-heading = neaišku, kuriuose failo { $path } stulpeliuose yra vardai. Pridėk antraštę
    `Mokinys` arba `Vardas` ir `Pavardė`
roster-empty = faile { $path } nėra nė vieno mokinio


## Feedback pages

page-class = Klasės rezultatai
page-for-coach = Šis puslapis skirtas tik mokytojui. Kiekvienam mokiniui perduok tik jo puslapį.
page-sent-nothing = Nerasta nė vieno tavo failo.
page-ambiguous = Neaišku, ar kai kurie failai yra tavo. Paklausk mokytojo.
page-secret-test = Testai slapti, todėl čia praleista tai, kas galėtų juos atskleisti.
page-linked = Šis failas pasiekiamas per nuorodą ir gali būti svetimas, todėl rodomi tik taškai.
page-subtasks = Dalinės užduotys
page-in-the-way = { $path } neįrašytas: toks failas jau yra, ir tai ne olymp puslapis. Perkelk jį
    arba su --feedback nurodyk kitą aplanką
page-is-edited = { $edited } galėjo būti redaguotas, todėl lieka koks buvęs. Naujas puslapis: { $new }.
pages-put-away = { $count ->
        [one] { $count } ankstesnio vertinimo puslapis dabar yra aplanke { $folder }.
        [few] { $count } ankstesnio vertinimo puslapiai dabar yra aplanke { $folder }.
       *[other] { $count } ankstesnio vertinimo puslapių dabar yra aplanke { $folder }.
    }


## The built-in tasks

solution-other-languages = tai Rust kalba. Jei reikia C++, pridėk --lang cpp, o jei Python,
    pridėk --lang py.
subtask-unlimited = be papildomų ribojimų
threshold-subtask-small-values = kiekviena reikšmė ≤ { $most }
threshold-question = užklausą nr. { $number } (riba { $threshold })
threshold-trait-one-task = riba, kuriai pakanka vieno uždavinio
threshold-trait-all-tasks = riba, kuriai reikia visų uždavinių
threshold-trait-exact = riba, tiksliai lygi vertingiausių uždavinių sumai
threshold-trait-inexact = riba, nelygi jokiai vertingiausių uždavinių sumai
threshold-trait-large-total = įvestis, kurios reikšmių suma viršija 2^31
threshold-hint-narrow-sums = sumos arba ribos laikomos 32 bitų kintamuosiuose ir į juos netelpa. Jau
    trys reikšmės po 10^9 netelpa į `int`, o suma gali siekti 2*10^14: naudok
    { wide-integer }.
threshold-hint-strictly-above = programa reikalauja ribą viršyti (`>`, `upper_bound`), nors
    pakanka ją pasiekti. Naudok `>=` arba `lower_bound`.
threshold-hint-smallest-first = reikšmės surikiuotos ne ta kryptimi, nuo mažiausios. Mažiausiai
    uždavinių reikia imant vertingiausius: rikiuok mažėjimo tvarka.
threshold-hint-unsorted = uždaviniai imami tokia tvarka, kokia pateikti įvestyje. Rinktis galima
    bet kuriuos, todėl pirmiausia juos surikiuok nuo vertingiausio.
threshold-hint-zero-based = kiekvienas atsakymas vienetu per mažas: tai paskutinio uždavinio
    indeksas, skaičiuojamas nuo 0, o ne uždavinių skaičius.
threshold-hint-duplicates-dropped = vienodos vertės uždaviniai skaičiuojami vieną kartą, kaip
    aibėje. Išspręsti galima kiekvieną, todėl laikyk juos visus sąraše.
threshold-hint-text-order = reikšmės rikiuojamos kaip tekstas, o tada 9 eina po 100. Pirma paversk
    jas skaičiais, tada rikiuok.
threshold-hint-part-unsorted = rikiuojant praleidžiama pirma arba paskutinė reikšmė. Patikrink
    abu intervalo galus: masyvas, numeruojamas nuo 1, rikiuojamas nuo `a + 1` iki `a + n + 1`.
threshold-heading = { $count ->
    [one] { $count } uždavinys
    [few] { $count } uždaviniai
   *[other] { $count } uždavinių
    }, bendra vertė { $total }
threshold-table = { $heading }, nuo vertingiausio:
threshold-table-sampled = { $heading }, nuo vertingiausio (dalis):
threshold-columns = >išspręsta|>uždavinys|>vertė|>suma|
threshold-takes = Ribai { $threshold } reikia { $count ->
    [one] { $count } uždavinio
    [few] { $count } uždavinių
   *[other] { $count } uždavinių
    }:
threshold-solve-one = Išspręsk uždavinį nr. { $tasks }
threshold-solve-several = Išspręsk uždavinius nr. { $tasks }
threshold-scores = Taip surenkama { $score } ≥ { $threshold }
threshold-one-fewer = Su vienu uždaviniu mažiau surenkama tik { $score }
threshold-more = ... ir dar { $count ->
    [one] { $count } riba
    [few] { $count } ribos
   *[other] { $count } ribų
    }
threshold-legend = Kiekvienas blokas yra uždavinys: kuo vertingesnis, tuo platesnis.
    Vertingiausi yra pradžioje.
threshold-legend-merged = Uždaviniai sudėti greta, nuo vertingiausio. Per siauri, kad matytųsi,
    yra sujungti.
threshold-mark = riba { $threshold }
threshold-reached = { $count ->
    [one] { $count } uždavinys
    [few] { $count } uždaviniai
   *[other] { $count } uždavinių
    }, suma { $score }
pebbles-subtask-small = N ≤ { $most }, po taško daugiausia du skaitmenys
pebbles-subtask-two-decimals = po taško daugiausia du skaitmenys
pebbles-subtask-more-decimals = bent vienas dydis turi daugiau skaitmenų (žr. mūsų taisykles)
pebbles-question = ėjimą nr. { $number } (dydis { $size })
pebbles-question-winner = klausimą, kas laimi
pebbles-trait-winner = laimėtojo nustatymas
pebbles-trait-smallest = mažiausias dydis
pebbles-trait-largest = didžiausias dydis
pebbles-trait-shared = dydis, kurį turi keli akmenukai
pebbles-trait-no-point = įvestis, kurioje yra dydis be taško
pebbles-trait-one-decimal = įvestis, kurioje yra dydis su vienu skaitmeniu po taško
pebbles-hint-float-times-100 = dydžiai skaitomi kaip slankiojo kablelio skaičiai, o `x * 100`
    trupmeninė dalis atmetama. Tokiame tipe 0.29 saugoma kaip 0.28999..., todėl gaunama 28.
    Skaitmenis skaityk kaip tekstą.
pebbles-hint-rounded = dydžiai apvalinami iki šimtųjų. Pagal mūsų taisyklę tolesni skaitmenys
    atmetami, todėl 4.309 yra 4.30. Originali vertinimo sistema to gali ir netikrinti.
pebbles-hint-uncut = lyginami visi skaitmenys po taško. Svarbūs tik du, todėl pagal mūsų
    taisyklę 4.301 ir 4.309 yra tas pats dydis.
pebbles-hint-short-decimals = vienintelis skaitmuo po taško palaikomas šimtosiomis, todėl 4.3
    perskaitoma kaip 4.03. Tai reiškia 4.30: prirašyk nulį.
pebbles-hint-dense-position = vienodi dydžiai skaičiuojami vieną kartą, kaip aibėje. Kiekvienas
    mažesnis akmenukas užima vietą, todėl eilėje 1, 1, 2 dvejetas yra trečias.
pebbles-hint-last-position = iš vienodų dydžių išvedama paskutinė vieta. Reikia pirmosios: 1 +
    griežtai mažesnių akmenukų skaičius.
pebbles-hint-any-position = dvejetainė paieška sustoja vos radusi tokį dydį, o jis nebūtinai
    pirmas eilėje. Ieškok toliau kairėje, kaip tai daro `lower_bound`.
pebbles-hint-largest-first = akmenukai surikiuoti ne ta kryptimi. Pirmoje vietoje turi būti
    mažiausias.
pebbles-hint-zero-based = vietos skaičiuojamos nuo 0. Mažiausio akmenuko vieta yra 1.
pebbles-hint-swapped-players = laimėtojas nustatomas atvirkščiai. Martynui tenka pirmas,
    trečias, penktas ir kiti nelyginiai ėjimai, o laimi didesnė suma.
pebbles-hint-no-draw = kai sumos vienodos, pergalė skiriama vienam iš žaidėjų. Tai lygiosios:
    išvesk LYGIOSIOS.
pebbles-hint-narrow-scores = žaidėjų sumos laikomos 32 bitų kintamuosiuose ir į juos netelpa. Jos
    gali siekti 5*10^11: naudok { wide-integer }.
pebbles-hint-text-order = dydžiai lyginami kaip tekstas, o tada 9 eina po 10, o 4.3 nelygu 4.30.
    Kiekvieną paversk sveikuoju šimtųjų skaičiumi.
pebbles-hint-part-unsorted = rikiuojant praleidžiamas pirmas arba paskutinis dydis. Patikrink
    abu intervalo galus: masyvas, numeruojamas nuo 1, rikiuojamas nuo `a + 1` iki `a + n + 1`.
pebbles-hint-unsorted = dydžių ieškoma tokia tvarka, kokia jie pateikti įvestyje. Reikia vietos
    surikiuotoje eilėje, todėl pirmiausia juos surikiuok.
pebbles-hint-whole-part = naudojama tik sveikoji dydžio dalis, todėl 4.3 ir 4.7 laikomi lygiais.
    Pirma padaugink iš 100 ir tik tada atmesk trupmeninę dalį, o dar geriau skaitmenis skaityk kaip
    tekstą.
pebbles-heading = { $count ->
    [one] { $count } akmenukas
    [few] { $count } akmenukai
   *[other] { $count } akmenukų
    }, nuo mažiausio
pebbles-heading-sampled = { $heading } (dalis jų)
pebbles-row-columns = >vertė|>dydis|įvardijo
pebbles-call-columns = žaidėjas|>įvardija|>mažesnių|>vertė|>suma
pebbles-more = ... ir dar { $count ->
    [one] { $count } ėjimas
    [few] { $count } ėjimai
   *[other] { $count } ėjimų
    }
pebbles-draw = Sumos vienodos: { $word }.
pebbles-wins = Laimi { $player }.
pebbles-legend = Ėjimo vertė yra įvardyto dydžio vieta. Vienodiems dydžiams tenka pirmoji iš jų
    vietų.
pebbles-row-labels = vieta|dydis|vertė|įvardijo
pebbles-shared-position = visiems: { $position }
cups-subtask-small = N, P ir Q ≤ { $most }
cups-question = užklausą nr. { $number } (puodelis { $cup })
cups-trait-first = pirmas puodelis
cups-trait-last = paskutinis puodelis
cups-trait-empty = puodelis, kuris lieka tuščias
cups-trait-full = puodelis, kuris lieka pilnas
cups-trait-partly-filled = puodelis, kuris lieka pripiltas iš dalies
cups-trait-no-remainder = suma, kuri be likučio užpildo kelis puodelius
cups-hint-one-pass = pilstymas baigiamas po vieno rato. Po rato atsiranda laisvos vietos, todėl
    reikia vis pradėti nuo pirmo puodelio, kol niekas nebesikeis.
cups-hint-few-passes = atliekama per mažai pilstymo ratų. Jų gali prireikti N - 1, kai tuščias
    tik paskutinis puodelis: pilstyk, kol niekas nebesikeis.
cups-hint-packed-left = šokoladas supilamas į kairę. Iš kiekvieno puodelio pilama į tolesnį,
    todėl pilni lieka paskutiniai puodeliai.
cups-hint-zero-based = kiekvienas atsakymas tinka puodeliui, esančiam dešiniau nurodytojo.
    Puodeliai numeruojami nuo 1, o masyvai nuo 0.
cups-hint-narrow-total = suma laikoma 16 bitų kintamajame ir į jį netelpa. Ji gali siekti 4 000 000:
    naudok `int`, o Pascal kalboje – `longint`.
cups-hint-no-cap = puodeliui likęs kiekis neapribojamas tarp 0 ir talpos. Puodelyje būna
    daugiausia P ir niekada mažiau nei 0.
cups-hint-past-last-cup = pilama ir iš paskutinio puodelio į puodelį, kurio nėra, todėl šokolado
    dingsta. Ciklas turi baigtis ties priešpaskutiniu puodeliu.
cups-hint-remainder-lost = programoje kiekvienas puodelis lieka arba pilnas, arba tuščias. Puodelyje
    prieš pilnuosius turi būti tai, kas liko: sumos dalybos iš P liekana.
cups-heading = { $count ->
    [one] { $count } puodelis
    [few] { $count } puodeliai
   *[other] { $count } puodelių
    }, talpa { $capacity }
cups-heading-averaged = { $heading }, vidurkiai
cups-heading-sampled = { $heading } (dalis ratų)
cups-summary = Po { $passes ->
    [one] { $passes } rato
   *[other] { $passes } ratų
    } suma { $total } yra { $full ->
    [one] { $full } pilnas puodelis
    [few] { $full } pilni puodeliai
   *[other] { $full } pilnų puodelių
    } ir likutis { $over }.
cups-summary-at-least = Po bent { $passes ->
    [one] { $passes } rato
   *[other] { $passes } ratų
    } suma { $total } yra { $full ->
    [one] { $full } pilnas puodelis
    [few] { $full } pilni puodeliai
   *[other] { $full } pilnų puodelių
    } ir likutis { $over }.
cups-cup = puodelis
cups-start = pradžia
cups-pass = { $number } ratas
cups-end = pabaiga
cups-end-state = Galutinė būsena: niekas nebesikeičia. Atsakymai imami iš šios eilės.
cups-columns = >puodelis|>vietos dešiniau|>pabaigoje
cups-more = ... ir dar { $count ->
    [one] { $count } puodelis
    [few] { $count } puodeliai
   *[other] { $count } puodelių
    }
