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
task-has-no-model = uždavinys neturi pavyzdinio sprendimo
task-has-no-validator = uždavinys neturi pradinių duomenų tikrintuvo
model-is-unusable = pavyzdinio sprendimo { $name } naudoti negalima ({ $why })
validator-is-unusable = tikrintuvo { $name } naudoti negalima ({ $why })
model-answers-otherwise = pavyzdinis sprendimas { $name } teste { $test } pateikia kitą atsakymą
model-earns-part = pavyzdinis sprendimas { $name } už testą { $test } gauna tik dalį taškų
model-fails = pavyzdinis sprendimas { $name } teste { $test } neveikia ({ $how })
timing-model = matuojamas { $name } laikas teste { $test }
building-solution-of-package = kompiliuojama { $name }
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

class-pupil = mokinys
class-total = iš viso
class-incomplete = nebaigta
class-sent-nothing = nieko nepateikta
class-open-marks = ? nėra įvertinimas: priežastis nurodyta žemiau.
class-not-graded = Neįvertinta
class-choices = Pasirinkimai, kuriuos verta patikrinti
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
class-task-guessed =
    failo { $file } pavadinime nėra uždavinio, ir jis neįveikia jokio pavyzdžio. Jis įvertintas kaip
    { $task }, nes šį uždavinį sprendė kiti.
class-kept-best =
    uždaviniui { $task } įskaityta geriausia versija { $file }. Kitos ir jų taškai: { $others }.
class-kept-newest =
    uždaviniui { $task } įskaityta naujausia versija { $file }. Kitos ir jų taškai: { $others }.
class-similar-pair = { $first } ir { $second } ({ $task }) sutampa { $percent } %.
class-similar-caveat =
    Į vardus, išdėstymą ir komentarus neatsižvelgta. Tai nieko neįrodo: savarankiški sprendimai taip
    pat būna panašūs, todėl perskaitykite abu.
class-building = kompiliuojama { $number } iš { $count }: { $file }
class-placing = nustatomas failo { $file } uždavinys
class-pupil-of = mokinys { $number } iš { $count }: { $file }
class-no-folder =
    { $path } nėra nei aplankas, nei zip ar tgz archyvas. Vieną sprendimą tikrina `olymp judge`
class-no-sources = { $path } nėra jokio programos teksto ({ $kinds })
class-nothing-graded = šiame kompiuteryje nepavyko įvertinti nė vieno sprendimo
class-parts-of-one-task =
    --checker, --model ir panašios parinktys skirtos vienam uždaviniui: nurodykite jį su --task
class-tasks-of-one-name = du uždaviniai vadinasi { $name }: vieną pervadinkite
class-table-format = --table reikia pavadinimo, kuris baigiasi .xlsx arba .csv, o ne { $path }

reason-unreadable = jo nepavyksta perskaityti: { $why }
reason-link = tai nuoroda į { $target }
reason-irregular = tai nėra paprastas failas
reason-archive = tai archyvas, kurio olymp negali atverti
reason-bad-archive =
    tai archyvas, kurio olymp negali atverti ({ $why }). Paprašykite jo iš naujo arba jį
    išskleiskite
reason-empty-archive = archyvas tuščias
reason-too-deep = viršyta vienas kitame esančių archyvų riba ({ $most })
reason-other-language = olymp nekompiliuoja .{ $extension } failų
reason-no-extension = panašu į programos tekstą: suteikite jam jo kalbos plėtinį
reason-not-a-source = tai nėra programos tekstas
reason-no-source = programos tekstas nepateiktas
reason-template = yra tik nepakeistas redaktoriaus šablonas
reason-draft = yra tik darbiniai failai, kurie nebuvo pateikti
reason-machine = tikrinantis kompiuteris negali jo perskaityti, sukompiliuoti arba paleisti
reason-solves-no-sample =
    jo kelyje nenurodytas uždavinys, o programa neįveikia jokio uždavinio pavyzdžio
reason-does-not-compile = jo kelyje nenurodytas uždavinys, o programa nesikompiliuoja
reason-compile-error = jo kelyje nenurodytas uždavinys, o programa nesikompiliuoja ({ $error })
reason-not-set = jis skirtas uždaviniui { $task }, kuris nebuvo užduotas
reason-seems-for = panašu, kad jis skirtas uždaviniui { $other }, o ne { $task }
reason-doubled = { $count ->
        [one] { $count } failas
        [few] { $count } failai
       *[other] { $count } failų
    } uždaviniui { $task }; jų taškai būtų { $scores }
reason-ambiguous = iš sąrašo neaišku, ar „{ $name }“ yra šis mokinys
advice-unpack = Kad būtų įvertintas, jį išskleiskite
advice-name-task = Įrašykite uždavinį į failo pavadinimą arba naudokite --task
advice-keep = Palikite vieną arba naudokite --keep best ar --keep newest
advice-keep-one = Palikite vieną
advice-same-times = Iš jų datų neaišku, kuris naujausias. Palikite vieną arba naudokite --keep best
advice-full-name = Pavadinkite failus taip, kaip jų autorius įrašytas sąraše

roster-matched = priskirti failai, pavadinti { $names }.
roster-unlisted = nėra sąraše.
roster-ambiguous = palikta atskiroje eilutėje, nes iš sąrašo neaišku, kas tai. Tinka: { $names }.
roster-too-large = { $path } viršija mokinių sąrašo ribą – { $most } KB
roster-not-text = { $path } nėra tekstinis failas. Įrašykite sąrašą CSV formatu
roster-no-heading =
    neaišku, kuriuose failo { $path } stulpeliuose yra vardai. Pridėkite antraštę `Mokinys` arba
    `Vardas` ir `Pavardė`
roster-empty = faile { $path } nėra nė vieno mokinio


## Feedback pages

page-class = Klasės rezultatai
page-for-coach = Šis puslapis skirtas tik mokytojui. Kiekvienam mokiniui perduokite tik jo puslapį.
page-sent-nothing = Nerasta nė vieno tavo failo.
page-ambiguous = Neaišku, ar kai kurie failai yra tavo. Paklausk mokytojo.
page-secret-test = Testai slapti, todėl čia praleista tai, kas galėtų juos atskleisti.
page-linked = Šis failas pasiekiamas per nuorodą ir gali būti svetimas, todėl rodomi tik taškai.
page-subtasks = Dalinės užduotys
page-in-the-way =
    { $path } neįrašytas: toks failas jau yra, ir tai ne olymp puslapis. Perkelkite jį arba su
    --feedback nurodykite kitą aplanką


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
threshold-hint-narrow-sums = sumos arba ribos laikomos 32 bituose ir juose netelpa. Jau trys
    reikšmės po 10^9 netelpa į `int`, o suma gali siekti 2*10^14: naudok `long long` arba `u64`.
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
threshold-hint-text-order = reikšmės rikiuojamos kaip tekstas, o tada 9 eina po 100. Prieš
    rikiuojant paversk jas skaičiais.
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
    trupmeninė dalis atmetama. Toks skaičius 0.29 laiko kaip 0.28999..., todėl gaunama 28.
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
pebbles-hint-narrow-scores = žaidėjų sumos laikomos 32 bituose ir juose netelpa. Jos gali siekti
    5*10^11: naudok `long long` arba `u64`.
pebbles-hint-text-order = dydžiai lyginami kaip tekstas, o tada 9 eina po 10, o 4.3 nelygu 4.30.
    Kiekvieną paversk sveikuoju šimtųjų skaičiumi.
pebbles-hint-part-unsorted = rikiuojant praleidžiamas pirmas arba paskutinis dydis. Patikrink
    abu intervalo galus: masyvas, numeruojamas nuo 1, rikiuojamas nuo `a + 1` iki `a + n + 1`.
pebbles-hint-unsorted = dydžių ieškoma tokia tvarka, kokia jie pateikti įvestyje. Reikia vietos
    surikiuotoje eilėje, todėl pirmiausia juos surikiuok.
pebbles-hint-whole-part = naudojama tik sveikoji dydžio dalis, todėl 4.3 ir 4.7 laikomi lygiais.
    Padaugink iš 100 prieš atmetant trupmeninę dalį, o dar geriau skaitmenis skaityk kaip tekstą.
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
cups-hint-narrow-total = suma laikoma 16 bitų kintamajame ir jame netelpa. Ji gali siekti 4 000
    000: naudok `int`, o Paskalyje `longint`.
cups-hint-no-cap = puodeliui likęs kiekis neapribojamas tarp 0 ir talpos. Puodelyje būna
    daugiausia P ir niekada mažiau nei 0.
cups-hint-past-last-cup = pilama ir iš paskutinio puodelio į puodelį, kurio nėra, todėl šokolado
    dingsta. Ciklas turi baigtis ties priešpaskutiniu puodeliu.
cups-hint-remainder-lost = kiekvienas puodelis išeina arba pilnas, arba tuščias. Puodelyje prieš
    pilnuosius yra tai, kas liko: sumos dalybos iš P liekana.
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
