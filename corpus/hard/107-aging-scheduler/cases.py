from functools import cache
from itertools import combinations, count, product

FAR = 10**18
LANES = 12

EXAMPLES = [
    (
        "4 100 0 4\n0 3 10 10 5 0 0 0\n1 4 5 5 5 9 1 0\n2 1 6 7 6 0 0 0\n3 1 2 20 2 0 2 3\n",
        "0 start 1\n2 start 3\n8 finish 3\n10 finish 1\n10 start 2\n15 finish 2\n15 start 4\n"
        "17 finish 4\njob 1 0\njob 2 18\njob 3 0\njob 4 24\n",
    ),
    (
        "2 5 0 2\n0 2 1000000000 1000000000 300000000 1 0 0\n600000002 1 50 60 50 40 3 0\n",
        "0 start 1\n600000002 evict 1\n600000002 start 2\n600000052 finish 2\n600000052 start 1\n"
        "1000000052 finish 1\njob 1 1\njob 2 40\n",
    ),
    (
        "2 100 3 4\n0 1 10 10 10 0 0 0\n1 2 5 5 5 9 0 0\n2 1 12 12 12 0 0 0\n3 1 10 10 10 1 0 0\n",
        "0 start 1\n3 start 4\n10 finish 1\n13 finish 4\n13 start 2\n18 finish 2\n18 start 3\n"
        "30 finish 3\njob 1 0\njob 2 9\njob 3 0\njob 4 1\n",
    ),
]

EDGES = {
    "one late job": "1 1 0 1\n10000000000 1 1000000000 1 100000000 10000000000 20 0\n",
    "a third eviction is barred": "1 1 0 4\n0 1 100 100 10 0 0 0\n10 1 5 5 5 50 0 0\n"
    "25 1 5 5 5 50 0 0\n40 1 5 5 5 50 0 0\n",
    "rank passes through an absent job": (
        "6 52 0 4\n73 4 91 91 30 0 4 0\n109 5 34 34 97 29 0 1\n36 4 81 79 71 43 0 0\n"
        "24 1 9 64 44 43 3 2\n"
    ),
    "level scores part on the next tick": (
        "4 40000000 0 5\n160000000 2 940000000 340000000 94000000 90000000 3 0\n"
        "30000000 2 960000000 960000000 240000000 0 2 0\n"
        "20000000 1 310000000 140000000 31000000 0 2 0\n"
        "310000000 1 350000000 40000000 230000000 50000000 3 0\n"
        "60000000 1 970000000 970000000 840000000 30000000 2 0\n"
    ),
    "a dearer set becomes acceptable first, 1": (
        "6 35556948 0 7\n490607446 1 989476592 989476592 283983630 7818655 3 0\n"
        "804270287 4 714060093 714060093 277056449 57296233 0 0\n"
        "231540645 1 529447689 43109793 52944769 0 0 0\n"
        "13157897 1 55556024 55556024 249744512 2399650 0 3\n"
        "689628381 1 624359935 130209406 273591024 0 4 0\n"
        "290810453 1 914580403 161330945 141092916 0 0 0\n"
        "176724702 5 969095859 330604278 409233700 582398181 2 6\n"
    ),
    "a dearer set becomes acceptable first, 2": (
        "8 80848872 0 6\n568333345 1 491990706 491990706 142145626 591694568 2 0\n"
        "348941018 1 634307739 932302388 494324168 519733021 0 0\n"
        "444620640 1 601712962 43776261 848715611 72076942 1 0\n"
        "508159462 3 254915744 254915744 94187536 0 3 0\n"
        "445990912 2 660500497 660500497 540827951 350603602 3 0\n"
        "632696703 1 713863333 713863333 71386334 0 4 0\n"
    ),
    "sets tie on loss and size": (
        "5 2 0 4\n43 1 12 83 23 2 0 0\n13 1 92 81 10 36 2 0\n47 2 6 19 51 52 0 0\n"
        "21 2 74 74 91 0 4 0\n"
    ),
    "a later start has less to lose, 1": (
        "4 146002620 0 5\n1038686934 1 372558739 372558739 196456038 7742894 2 0\n"
        "586929850 4 498421114 290099378 982162541 481241930 0 0\n"
        "543914926 4 875557881 875557881 202038509 425491425 18 0\n"
        "387293727 1 548579527 548579527 262147385 0 0 0\n"
        "558358191 1 765212968 765212968 705620902 18211677 0 0\n"
    ),
    "a later start has less to lose, 2": (
        "8 4 0 6\n57 7 83 3 47 54 0 0\n41 5 28 99 76 6 0 0\n3 7 80 7 75 27 4 0\n"
        "62 1 86 86 12 0 2 0\n25 1 95 21 30 0 3 0\n19 8 85 85 21 32 2 0\n"
    ),
    "a start freezes a score": (
        "8 8 0 6\n27 1 65 65 94 47 4 0\n18 1 36 5 26 7 2 0\n39 1 50 50 10 0 7 0\n"
        "0 1 70 70 12 19 11 0\n21 6 95 6 16 0 1 0\n41 1 67 15 40 0 3 0\n"
    ),
    "a dependant shields the job that starts, 1": (
        "6 249728366 0 6\n151258814 1 90634713 174714095 777145437 0 1 0\n"
        "32960741 5 826468150 964644730 292519504 35921172 2 0\n"
        "9547700 1 739397593 269677706 73939760 20231628 0 0\n"
        "259345382 6 663686172 128190489 66368618 0 4 3\n"
        "268975419 1 520290621 520290621 254407046 0 0 0\n"
        "607553834 1 966493879 38553924 307548171 0 3 5\n"
    ),
    "a dependant shields the job that starts, 2": (
        "8 236664249 0 7\n432360455 6 730310244 477921178 124892360 35243515 4 0\n"
        "354146458 4 710214534 35484997 368299406 423366045 0 0\n"
        "432013311 7 74549672 74549672 381126840 299056154 1 0\n"
        "351673041 5 979229478 979229478 414814571 0 1 0\n"
        "196372163 6 215037783 215037783 221034399 8008166 1 4\n"
        "219392294 8 719001214 686774557 139553340 297807214 3 0\n"
        "422656562 2 964381560 964381560 851814543 12298390 3 0\n"
    ),
    "a larger set makes up for a start, 1": (
        "5 2 0 11\n60 1 92 92 33 0 4 0\n2 1 49 49 5 1 0 0\n42 2 36 36 5 4 1 2\n"
        "63 5 57 95 10 1 2 0\n46 1 79 79 11 31 2 0\n14 2 21 57 6 56 0 0\n47 2 44 52 28 5 2 0\n"
        "10 3 41 19 20 6 0 0\n39 2 30 13 68 0 1 0\n3 1 48 31 7 22 0 0\n112 1 56 56 16 0 1 10\n"
    ),
    "a larger set makes up for a start, 2": (
        "4 119096137 0 12\n195091509 3 777313640 945432803 197177039 0 1 0\n"
        "755468742 1 679940984 191855185 335720488 559213490 3 0\n"
        "667353649 1 690909905 928325668 999775486 0 1 0\n"
        "572682697 2 246464821 293380821 653256746 0 3 0\n"
        "685858589 1 550363416 469824317 84287150 118779225 4 3\n"
        "446041137 2 120358594 557137977 104958246 0 2 0\n"
        "496081991 2 327146789 182979971 197332697 0 2 0\n"
        "665551044 2 490574953 171784953 744168819 519658211 0 0\n"
        "25514413 1 468237992 477783811 288942924 0 2 0\n"
        "868524219 3 121533587 51988655 332684783 465779215 0 8\n"
        "234276876 1 223382428 171134798 164806145 434355593 1 0\n"
        "664308424 3 771003341 118379451 428853956 45538270 3 10\n"
    ),
    "a larger set makes up for a start, 3": (
        "8 80000000 0 6\n490000000 6 300000000 200000000 980000000 80000000 8 0\n"
        "480000000 6 270000000 340000000 550000000 250000000 2 0\n"
        "480000000 2 270000000 270000000 200000000 0 1 0\n"
        "560000000 1 550000000 550000000 530000000 130000000 2 0\n"
        "30000000 5 900000000 900000000 220000000 30000000 2 3\n"
        "540000000 2 920000000 920000000 670000000 60000000 0 0\n"
    ),
    "a chance to evict lapses, 1": (
        "4 10 0 5\n0 1 900 1000 100 0 0 0\n0 2 900 1000 100 5000 0 0\n10 4 5 5 5 1000 0 0\n"
        "10 2 30 30 30 50 0 0\n10 1 20 20 20 45 0 0\n"
    ),
    "a chance to evict lapses, 2": (
        "8 9000000 0 5\n0 3 700000001 900000000 100000003 7 1 0\n"
        "0 3 800000000 950000000 200000000 9000000000 0 0\n1000 8 55 55 55 800000000 2 0\n"
        "1000 4 3000 3000 3000 50000001 1 0\n2000 2 20000000 20000000 20000000 45000000 1 0\n"
    ),
    "a chance to evict lapses, 3": (
        "5 10 0 6\n0 1 900 1000 100 0 0 0\n7 1 900 1000 130 0 0 0\n0 2 900 1000 100 5000 0 0\n"
        "10 5 5 5 5 1000 0 0\n10 3 30 30 30 50 0 0\n10 1 20 20 20 45 0 0\n"
    ),
    "a reservation comes and goes unused, 1": (
        "5 300000000 0 7\n590000000 2 740000000 740000000 600000000 140000000 0 0\n"
        "10000000 2 950000000 170000000 660000000 0 3 0\n"
        "50000000 1 140000000 140000000 300000000 0 0 0\n"
        "40000000 1 800000000 30000000 450000000 130000000 2 0\n"
        "40000000 5 470000000 470000000 240000000 10000000 1 3\n"
        "380000000 2 100000000 100000000 70000000 0 4 0\n"
        "110000000 2 670000000 670000000 240000000 60000000 2 0\n"
    ),
    "a reservation comes and goes unused, 2": (
        "5 838572051 0 8\n54392138 1 534464257 534464257 376905160 408560620 1 0\n"
        "381617285 2 833327470 220264061 477856462 39265603 0 1\n"
        "328300454 1 260549118 260549118 615119529 0 3 1\n"
        "257614439 2 623529885 623529885 143795574 46511833 4 0\n"
        "441951832 5 732226231 732226231 187204258 0 3 0\n"
        "159558875 2 411294867 129037249 62692629 426519620 1 3\n"
        "507451059 2 903345979 903345979 132845684 0 2 0\n"
        "711187177 2 525663831 187158031 95566766 45203823 1 0\n"
    ),
    "a reservation comes and goes unused, 3": (
        "4 392918522 0 6\n593390716 3 158588897 152145103 674600455 0 2 0\n"
        "596526476 2 486180559 117762964 589791103 57946969 1 0\n"
        "600034643 3 67197548 12922515 224831387 67940889 0 0\n"
        "600927228 1 650913666 650913666 543233396 26033803 4 0\n"
        "312907005 1 620997233 652766572 80447347 46524294 0 3\n"
        "615535203 2 899330809 809611306 237853185 92909927 4 3\n"
    ),
    "an overrun moves a reservation, 1": (
        "8 790000000 0 7\n20000000 1 400000000 140000000 210000000 0 0 0\n"
        "460000000 1 970000000 590000000 610000000 90000000 13 1\n"
        "250000000 1 880000000 60000000 130000000 360000000 5 0\n"
        "480000000 1 940000000 940000000 300000000 0 1 0\n"
        "510000000 1 830000000 180000000 220000000 20000000 0 0\n"
        "440000000 5 780000000 860000000 1000000000 510000000 0 5\n"
        "350000000 7 470000000 20000000 190000000 0 3 0\n"
    ),
    "an overrun moves a reservation, 2": (
        "6 997934551 0 9\n176522042 1 615396021 691424097 912508491 492077954 1 0\n"
        "558243175 2 509287134 188577939 712266728 46605847 0 0\n"
        "942185595 2 232404735 232404735 426919093 54987713 4 0\n"
        "698075414 2 868704489 28650758 234513413 0 0 2\n"
        "76366542 1 694679851 293529181 931579143 377794416 11 0\n"
        "464496461 6 983693657 983693657 147075213 0 1 0\n"
        "356433626 1 631342724 25240976 251456363 53600281 4 4\n"
        "424364146 2 453939228 63615870 139732090 0 3 0\n"
        "378326282 1 546664863 174137869 218144449 0 0 0\n"
    ),
    "a change behind the head, 1": (
        "8 786905382 0 5\n387113598 8 858505183 303831553 634174615 294602154 3 0\n"
        "183838031 1 918561343 918561343 118224986 402863183 2 1\n"
        "627170776 1 263814119 820525508 637332677 0 9 0\n"
        "189578515 8 478082115 48224285 700819069 54994876 0 0\n"
        "45861985 1 388220704 388220704 245929021 0 13 0\n"
    ),
    "a change behind the head, 2": (
        "4 915237712 0 6\n9052278 1 509983368 509983368 249222464 557887959 2 0\n"
        "61209551 2 933989327 89206952 973761490 0 2 0\n"
        "169932865 2 749954195 695745772 258891700 264221856 19 0\n"
        "285203898 1 773753689 773753689 542145180 90100514 11 0\n"
        "284186391 2 826185649 168192432 727501398 20785577 3 0\n"
        "114860480 1 725931767 61526555 174946955 508414434 3 5\n"
    ),
    "the grace slides with the clock, 1": (
        "7 521605648 13104215 5\n0 1 835606295 835606295 835606295 9835131196 0 0\n"
        "45773333 3 734582106 734582106 579635094 9215220 0 0\n"
        "50000555 7 58975110 100000000 100000000 7310949707 0 0\n"
        "50000555 5 1458481 100000000 100000000 368671483 2 0\n"
        "50000555 3 912445427 912445427 548980315 92082814 1 0\n"
    ),
    "the grace slides with the clock, 2": (
        "5 457511383 30130968 5\n0 1 994386975 994386975 994386975 9249297217 0 0\n"
        "34478632 1 917140052 917140052 469180232 7702952 0 0\n"
        "50000676 5 73550820 100000000 100000000 7615398091 0 0\n"
        "50000676 4 51497951 100000000 100000000 389136634 7 0\n"
        "50000676 3 975146307 975146307 975146307 278463283 3 0\n"
    ),
    "the grace slides with the clock, 3": (
        "4 635239655 3514687 6\n3721916 2 582522385 669597920 66959792 192635407 3 0\n"
        "67614973 1 164643436 164643436 52521410 0 0 0\n"
        "118308248 2 185074895 185074895 309082459 0 18 0\n"
        "24974461 2 549572627 69457240 148279628 41234903 11 3\n"
        "10868765 1 578862983 1000000000 401386731 0 9 0\n"
        "98367566 4 738782229 1000000000 436717696 1188908565 18 0\n"
    ),
    "a chance slides into the grace, 1": (
        "3 2611 1923 5\n997 1 2282 10000 3305 16660 3 0\n493 1 7513 3950 5065 0 0 0\n"
        "706 1 5061 9686 1022 1567 0 0\n803 3 6336 10000 1533 0 4 0\n"
        "830 2 3404 3404 4317 1758 4 0\n"
    ),
    "a chance slides into the grace, 2": (
        "3 288 1 7\n12 1 87 87 21 47 10 0\n22 1 107 107 12 245 1 0\n7 1 270 244 53 78 4 0\n"
        "12 2 215 300 44 0 19 0\n74 1 147 300 64 90 0 0\n29 2 204 204 60 169 3 0\n"
        "15 1 100 100 10 570 12 0\n"
    ),
    "a chance lapses within the grace, 1": (
        "7 418 2593 6\n2539 1 5027 10000 3347 944 2 0\n1002 6 1241 612 434 1132 1 0\n"
        "453 7 2588 2588 5101 0 3 0\n2753 7 7385 10000 1774 0 0 0\n"
        "480 2 2156 7860 3462 1162 2 0\n883 6 5256 9325 1691 2271 2 0\n"
    ),
    "a chance lapses within the grace, 2": (
        "7 69684170 421154329 5\n68679608 1 807256874 544908663 363771090 15199267 0 0\n"
        "145068003 1 732896713 732896713 97529413 104978588 0 0\n"
        "57229936 3 279384346 101613613 42495022 163391091 0 0\n"
        "228114880 5 931601942 931601942 579394157 182683874 5 0\n"
        "17651522 5 462332408 709709880 70970988 0 0 0\n"
    ),
    "margin and loss meet between ticks, 1": (
        "7 407772728 328421195 4\n0 1 303160138 303160138 303160138 9204830824 0 0\n"
        "6494023 3 820075917 820075917 820075917 9771087 0 0\n"
        "50000165 7 4593143 100000000 100000000 495588885 2 0\n"
        "50000165 3 827796892 827796892 591711225 387467053 1 0\n"
    ),
    "margin and loss meet between ticks, 2": (
        "7 791501896 392126306 4\n0 1 325009793 325009793 325009793 9026147237 0 0\n"
        "17717439 3 971240862 971240862 971240862 10154997 0 0\n"
        "50000833 7 79833163 100000000 100000000 224092331 3 0\n"
        "50000833 3 916387571 916387571 916387571 33609226 1 0\n"
    ),
    "margin and loss meet between ticks, 3": (
        "8 972041309 253467795 6\n0 1 706061065 706061065 706061065 9610229977 0 0\n"
        "49143236 3 735338979 735338979 735338979 242444 0 0\n"
        "44003027 2 993461322 993461322 497069225 9374951 0 0\n"
        "50000641 8 1529868 100000000 100000000 7106708554 0 0\n"
        "50000641 7 22491436 100000000 100000000 282758822 5 0\n"
        "50000641 2 894705863 894705863 409804612 230475600 3 0\n"
    ),
    "a margin above the rank, 1": (
        "5 767 53 7\n3 1 116 251 300 897 0 0\n1 5 220 220 77 16 6 0\n0 1 176 77 74 131 2 0\n"
        "1 1 228 300 300 0 3 0\n2 1 223 271 300 2 1 4\n52 4 82 68 31 4 2 0\n2 1 25 25 54 3 0 0\n"
    ),
    "a margin above the rank, 2": (
        "8 601531600 28629025 5\n0 5 311969382 311969382 103989794 189699549 0 0\n"
        "1 8 5 5 5 301443066 4 0\n1 8 7 7 8 41468581 4 0\n"
        "1 3 311969382 311969382 311969382 1354527 3 0\n1 1 3 3 3 216143887 5 2\n"
    ),
    "an eviction late in the grace": (
        "5 2256 2964 5\n79 2 5880 6560 656 2018 8 0\n618 1 4504 4504 1406 4496 18 0\n"
        "181 5 2887 2887 5585 1344 5 0\n2687 4 1688 3511 1686 997 18 0\n"
        "579 1 3654 3654 2166 3081 1 0\n"
    ),
    "margin and loss stay between two ticks, 1": (
        "5 300000000 300000000 4\n0 1 200000000 200000000 200000000 10000000000 0 0\n"
        "0 2 1000000000 1000000000 1000000000 0 0 0\n1 5 7 7 7 200000001 2 0\n"
        "1 2 1000000000 1000000000 1000000000 100000000 2 0\n"
    ),
    "margin and loss stay between two ticks, 2": (
        "7 550000005 700000000 4\n0 1 600000000 600000000 600000000 10000000000 0 0\n"
        "0 3 1000000000 1000000000 1000000000 0 0 0\n1 7 9 9 9 300000004 3 0\n"
        "1 3 1000000000 1000000000 1000000000 50000000 3 0\n"
    ),
}


def workload(rng, size, scale):
    """Jobs that crowd the machine, with scores, margins and losses of like size."""
    rough = rng.random() < 0.7

    def draw(low, high):
        return rng.randint(low * scale, high * scale) if rough else rng.randint(low, high) * scale

    slots = rng.choice([2, 3, 4, 5, 6, 8, 8])
    margin = rng.choice([draw(1, 10), draw(1, 40), draw(50, 100)])
    lines = [f"{slots} {margin} {rng.choice([draw(0, 4), draw(1, 15), draw(5, 50)])} {size}"]
    for number in range(1, size + 1):
        width = rng.choice([1, 1, 2, rng.randint(1, slots), rng.randint(slots // 2, slots)])
        work = draw(5, 100)
        estimate = rng.choice([work, draw(1, 20), draw(1, 100)])
        period = max(rng.choice([draw(1, 30), draw(20, 100)]), -(-max(work, estimate) // 10))
        base = rng.choice([0, draw(0, 10), draw(0, 60)])
        rate = rng.choice([0, 0, 1, 1, 2, 3, 4, rng.randint(0, 20)])
        parent = rng.randint(max(0, number - 4), number - 1) if rng.random() < 0.3 else 0
        job = (draw(0, 8 * size), width, work, estimate, period, base, rate, parent)
        lines.append(" ".join(map(str, job)))
    return "".join(line + "\n" for line in lines)


def written(header, jobs):
    return "".join(" ".join(map(str, line)) + "\n" for line in [(*header, len(jobs)), *jobs])


def rivals(rng, scale, rate, width, heir=False):
    """Two wide jobs that could each evict a newcomer only if it starts on certain remainders.

    One has its chance before the running job saves, and the other after. They never agree,
    unless an heir makes the rank of the first grow faster halfway through its grace.
    """
    held, period = 2 * rate - width, 24 * rng.randint(scale, scale * 4 // 3) + 2
    high = (2 * rate + 3 * held) * period // 8 + rng.randint(0, scale)
    score, long = rng.randint(0, scale), 3 * period
    margin = 2 * high - score
    jobs = [
        (0, held, long, long, period, score + 5, 0, 0),
        (1, 2 * rate, 5, 5, 5, high + rate, rate, 0),
        (1, 2 * rate, 7, 7, 7, high + rate - held * period // 2, rate, 0),
        (1, width, long, long, long, score + width, width, 0),
    ]
    grace = period - high // rate - 4
    if heir:
        overtakes = high // rate + rng.randint(grace // 3, grace // 2)
        jobs.append((1, 1, 3, 3, 3, high + rate - overtakes, rate + 1, 2))
    return written((2 * rate, margin, grace), jobs)


def unlike_rivals(rng, scale, offset, rounds=1):
    """One wide job needs the newcomer to start on even ticks, and another on every fourth.

    They agree only if the offset is a multiple of 4.
    """
    long, late = 100 * scale, 4 + offset
    high = rng.randint(60 * scale, 90 * scale)
    score = 2 * high + late - long
    jobs = [
        (0, 3, long, long, long, score + late + 9, 0, 0),
        (0, 3, long, long, long, score + late + 9, 0, 0),
        (late, 1, long, long, long, score + late + 9, 0, 0),
        (late + 1, 8, 5, 5, 5, high + 4 * (late + 1), 4, 0),
        (late + 1, 4, 5, 5, 5, high + late // 2 + 2 * (late + 1), 2, 0),
        (late + 1, 1, long, long, long, score + late + 1, 1, 0),
    ]
    jobs = [(submit + 2 * long * i, *rest) for i in range(rounds) for submit, *rest in jobs]
    rng.shuffle(jobs)
    return written((8, long, rng.randint(10 * scale, 30 * scale)), jobs)


def generate(rng):
    for rate, width, heir in [(3, 1, False), (2, 1, True), (4, 3, True)]:
        yield rivals(rng, 4 * 10**6, rate, width, heir)
    yield unlike_rivals(rng, 10**7, 2, rounds=5)
    for scale in [1, 10**7] * 2:
        yield workload(rng, rng.randint(12, 28), scale)
    for scale in [1, 10**7]:
        yield workload(rng, 30, scale)


class Job:
    def __init__(self, number, line):
        self.number = number
        self.submit, self.width, self.work, self.estimate, *rest = map(int, line.split())
        self.period, self.score, self.rate, self.parent = rest
        self.progress = self.evictions = 0
        self.started = None
        self.finished = False
        self.ancestors, self.family = [], [self]


def expected_end(started, estimate, now):
    while started + estimate <= now:
        estimate *= 2
    return started + estimate


def subsets(jobs):
    return [group for size in range(len(jobs) + 1) for group in combinations(jobs, size)]


def meetings(lines, others):
    """Ticks until a line (value, slope) reaches, leaves or passes one of the others."""
    for value, slope in lines:
        for other, other_slope in others:
            if slope != other_slope and (meeting := (other - value) // (slope - other_slope)) >= 0:
                yield max(meeting, 1)


class Forecast:
    """The forecast at a tick, with the job `extra` just started if there is one."""

    def __init__(self, slots, margin, present, now, extra=None):
        self.slots, self.margin, self.present, self.now = slots, margin, present, now
        self.ends = {
            job: now + job.estimate
            if job is extra
            else expected_end(job.started, job.estimate, now)
            for job in present
            if job.started is not None or job is extra
        }

    def scores(self, job, tick):
        """The scores that make up a job's rank, with their slopes."""
        slopes = {j: 0 if j in self.ends else j.rate for j in job.family if j.submit <= self.now}
        return [(j.score + slope * (tick - self.now), slope) for j, slope in slopes.items()]

    def rank(self, job, tick):
        return max(self.scores(job, tick))[0]

    def loss(self, group, tick):
        return sum(job.width * ((job.progress + tick - self.now) % job.period) for job in group)

    def sufficient(self, job, tick):
        """The sets that would be acceptable but for their losses."""
        held = [j for j, end in self.ends.items() if end > tick]
        most = self.rank(job, tick) - self.margin
        lack = job.width + sum(j.width for j in held) - self.slots
        weak = [j for j in held if j.evictions < 2 and self.rank(j, tick) <= most]
        return [group for group in subsets(weak) if sum(j.width for j in group) >= lack]

    def acceptable(self, job, tick):
        rank = self.rank(job, tick)
        return [group for group in self.sufficient(job, tick) if self.loss(group, tick) <= rank]

    def first_chance(self, job):
        return next(tick for tick in count(self.now) if self.acceptable(job, tick))

    def quiet(self, job, tick):
        """For how many ticks the sets that are acceptable for a job stay the same."""
        waits, others = [FAR], []
        for j, end in self.ends.items():
            if end > tick:
                waits += [end - tick, j.period - (j.progress + tick - self.now) % j.period]
                others += [(value + self.margin, slope) for value, slope in self.scores(j, tick)]
        for group in self.sufficient(job, tick):
            others.append((self.loss(group, tick), sum(j.width for j in group)))
        return min(*waits, FAR, *meetings(self.scores(job, tick), others))

    def reservation(self, job, tick, limit=FAR):
        """The job's first chance from a tick on, or some tick beyond the limit."""
        while tick <= limit and not self.acceptable(job, tick):
            tick += self.quiet(job, tick)
        return tick


def first_steps(conditions):
    """The least few q >= 0 with value + q * slope >= 0 for each condition."""
    first = max([0, *(-(value // slope) for value, slope in conditions if slope > 0)])
    for step in range(first, first + LANES + 1):
        if any(value + step * slope < 0 for value, slope in conditions):
            return
        yield step


def later_starts(plain, job, harmed, reserved, grace, stride):
    """Delays after which `harmed` might do without the slots of `job`, or could evict it in time.

    The best tick for the eviction is an end of a steady stretch, the end of the grace, a save, or
    the first tick with the margin. Each is linear in the delay, within a remainder of the growth.
    """
    now, tick, limit = plain.now, reserved, reserved + grace
    slide = int(reserved == now)
    while tick <= limit:
        own = plain.scores(harmed, tick)
        rank, growth = max(own)
        heirs = [(value + plain.margin, slope) for value, slope in plain.scores(job, tick)[1:]]
        span = min([plain.quiet(harmed, tick), *meetings(own, own + heirs)])
        losses = {}
        if job.evictions < 2 and all(value <= rank for value, _ in heirs):
            for group in plain.acceptable(harmed, tick):
                width = sum(j.width for j in group)
                losses[width] = min(losses.get(width, FAR), plain.loss(group, tick))
        short = job.score + plain.margin - rank
        for (width, loss), save in product(losses.items(), range(0, job.estimate, job.period)):
            age = tick - now - save
            paths = [
                (0, 1, 0, 0),
                (0, 1, span - 1, 0),
                (0, 1, limit - tick, slide),
                (0, 1, -age, 1),
            ]
            paths += [
                (r, growth, -(-(short + job.rate * r) // growth), job.rate) for r in range(growth)
            ]
            for d, dd, z, dz in paths if age + span > 0 else []:
                room = rank - loss + (growth - width) * z - job.width * (age + z - d)
                conditions = [
                    (z, dz),
                    (span - 1 - z, -dz),
                    (limit + slide * d - tick - z, slide * dd - dz),
                    (age + z - d, dz - dd),
                    (growth * z - short - job.rate * d, growth * dz - job.rate * dd),
                    (room, (growth - width) * dz - job.width * (dz - dd)),
                ]
                for step in first_steps(conditions):
                    if (d + step * dd) % stride == 0:
                        yield d + step * dd
        tick += span
    if slide:
        yield tick - limit


def decide(slots, margin, grace, present, now, stride):
    """Return the jobs to evict, the job to start or None, and for how long None would hold.

    The last speaks only of the ticks that are a multiple of `stride` from now. With a stride
    of 0, the rules are followed literally, a tick at a time.
    """
    plain = Forecast(slots, margin, present, now)
    ready = [j for j in present if j.started is None and all(a.finished for a in j.ancestors)]
    if not ready:
        return [], None, FAR
    ready.sort(key=lambda job: (-plain.rank(job, now), job.number))
    if sets := plain.acceptable(ready[0], now):
        best = min(sets, key=lambda g: (plain.loss(g, now), len(g), [-j.number for j in g[::-1]]))
        return best, ready[0], 0
    free = slots - sum(job.width for job in plain.ends)
    if not stride:
        reservation = cache(plain.first_chance)
        for place, job in enumerate(ready):
            trial = Forecast(slots, margin, present, now, job)
            delays = (trial.first_chance(j) - reservation(j) for j in ready[:place])
            if job.width <= free and all(delay <= grace for delay in delays):
                return [], job, 0
        return [], None, 1
    reservation = cache(lambda job: plain.reservation(job, now))
    waits, watched = [], {ready[0]}
    for place, job in enumerate(ready):
        if job.width > free:
            continue
        trial = Forecast(slots, margin, present, now, job)
        # A start takes slots and adds nothing to any rank, so no reservation gets earlier.
        spans = ((j, reservation(j), reservation(j) + grace) for j in ready[:place])
        harmed = next((j for j, a, b in spans if trial.reservation(j, a, b) > b), None)
        if not harmed:
            return [], job, 0
        watched.add(harmed)
        waits += later_starts(plain, job, harmed, reservation(harmed), grace, stride)
    scores = [(job.score, 0 if job in plain.ends else job.rate) for job in present]
    scores += [(value + margin, slope) for value, slope in scores]
    for job in watched:
        waits += [plain.quiet(job, now), *meetings(plain.scores(job, now), scores)]
    return [], None, min(waits)


def oracle(data: bytes) -> str:
    first, *lines = data.decode().splitlines()
    slots, margin, grace, _ = map(int, first.split())
    jobs = [Job(number, line) for number, line in enumerate(lines, 1)]
    for job in jobs:
        if job.parent:
            job.ancestors = [jobs[job.parent - 1], *jobs[job.parent - 1].ancestors]
        for ancestor in job.ancestors:
            ancestor.family.append(job)
    small = len(jobs) <= 12 and all(job.work <= 300 and job.submit <= 300 for job in jobs)
    out, now = [], 0
    # After many idle looks, the ticks are searched in lanes, one for each remainder.
    looks, lanes, seen = 0, {}, None
    while not all(job.finished for job in jobs):
        for job in jobs:
            if job.started is not None and job.progress == job.work:
                job.started, job.finished = None, True
                out.append(f"{now} finish {job.number}")
        present = [job for job in jobs if job.submit <= now and not job.finished]
        while True:
            if seen != (len(out), len(present)):
                looks, lanes, seen = 0, {}, (len(out), len(present))
            looks += 1
            stride = 0 if small else LANES if looks > 40 else 1
            victims, chosen, ticks = decide(slots, margin, grace, present, now, stride)
            if not chosen:
                break
            for job in victims:
                job.started = None
                job.progress -= job.progress % job.period
                job.evictions += 1
                out.append(f"{now} evict {job.number}")
            chosen.started = now
            out.append(f"{now} start {chosen.number}")
        if stride > 1:
            lanes[now % LANES] = now + ticks + -ticks % LANES
            ticks = min(lanes.values()) - now if len(lanes) == LANES else 1
        waits = [job.submit - now for job in jobs if job.submit > now]
        waits += [job.work - job.progress for job in present if job.started is not None]
        ticks = min([ticks, *waits])
        for job in present:
            if job.started is None:
                job.score += job.rate * ticks
            else:
                job.progress += ticks
        now += ticks
    out += [f"job {job.number} {job.score}" for job in jobs]
    return "".join(line + "\n" for line in out)
