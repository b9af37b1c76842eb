### What pupils and coaches read, in Lithuanian. A line end inside a message counts as a space.


## Reports



## Notes on a verdict



## Everyday errors



## Tasks and their programs



## Inspecting a task

inspect-shape = Įvesties formatas
inspect-shape-untrusted = Įvesties formatas (spėjamas, nepatikimas)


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

