"""Emblems for treasures and conditions, as pictures that fit a circle of radius 55."""

THINGS = {
    "weapon": """
        body pair M38 -38 35 -25 -17 25 -25 17 25 -35 Z
        fine pair M31 -31 -19 19
        solid pair M-22 17 -17 22 -32 37 -37 32 Z
        body pair M-36 8 -31 4 -4 31 -8 36 Q-15 24 -20 20 Q-24 15 -36 8 Z
        body pair O-36 36 4.5
        solid M0 -50 2 -41 9 -39 2 -37 0 -28 -2 -37 -9 -39 -2 -41 Z""",
    "armour": """
        body whole M0 -42 C22 -42 31 -30 31 -12 L33 34 0 47
        shade M20 -36 C29 -30 31 -22 31 -12 L33 34 22 38 Z
        solid pair M4 -9 29 -11 29 -3 4 -1 Z
        body M-32 -21 32 -21 32 -13 -32 -13 Z
        body whole M0 -47 4 -43 4 36 0 47
        solid pair O11 12 1.6 O18 11 1.6 O11 20 1.6 O18 19 1.6 O11 28 1.6 O18 27 1.6
        solid pair O13 -17 1 O24 -17 1""",
    "potion": """
        body M-8 -51 8 -51 6 -36 -6 -36 Z
        shade M-8 -51 8 -51 6 -36 -6 -36 Z
        body whole M0 -36 9 -36 9 -19 C42 -10 42 38 12 46 L0 46
        solid whole M0 10 27 10 C28 26 22 37 11 41 L0 41
        body M-13 -39 13 -39 13 -33 -13 -33 Z
        white O-9 22 4 O8 30 2.6 O12 18 2
        fine O3 1 3 O-4 -9 2 O2 -20 1.6
        line M-24 3 Q-21 -7 -13 -11""",
    "scroll": """
        body M-27 -34 27 -34 C22 -10 32 10 27 32 L-27 32 C-22 10 -32 -10 -27 -34 Z
        shade M-27 -31 27 -31 26 -24 -28 -24 Z
        solid pair O37 -35 4 O37 33 4
        body M-33 -41 33 -41 33 -29 -33 -29 Z
        body M-33 27 33 27 33 39 -33 39 Z
        fine M-19 -16 18 -16 M-19 -8 18 -8 M-18 0 19 0 M-17 8 -2 8 M-17 16 -5 16
        solid M8 16 2 46 9 41 12 48 14 18 Z
        body O11 15 8
        solid O11 15 3""",
    "ring": """
        body O0 16 31
        shade M0 47 C42 46 42 -14 0 -15 C32 -6 32 38 0 47 Z
        body O0 16 20
        body whole M0 -22 17 -22 13 -5 0 -8
        body whole M0 -46 13 -46 23 -33 11 -19 0 -19
        solid M8 -33 23 -33 11 -19 4 -19 Z
        fine pair M0 -33 23 -33 M0 -46 8 -33 13 -46 M8 -33 4 -19
        line pair M30 -38 36 -41 M29 -25 37 -23""",
    "wand": """
        body M-40 33 12 -17 17 -12 -33 40 Z
        solid M-40 33 -24 18 -18 25 -33 40 Z
        line M-20 12 -12 20 M-3 -4 4 3
        body M17 -47 23 -29 42 -28 27 -16 33 3 17 -8 1 3 7 -16 -8 -28 11 -29 Z
        solid M17 -20 17 -47 23 -29 Z M17 -20 42 -28 27 -16 Z M17 -20 33 3 17 -8 Z
        solid M17 -20 1 3 7 -16 Z M17 -20 -8 -28 11 -29 Z
        solid M-28 -30 -26 -21 -18 -19 -26 -17 -28 -8 -30 -17 -38 -19 -30 -21 Z
        solid M22 16 24 24 31 26 24 28 22 36 20 28 13 26 20 24 Z O40 13 2 O-12 -42 2 O2 40 1.8""",
    "garment": """
        body whole M0 -22 C26 -22 26 6 38 36 Q18 47 0 43
        solid whole M0 -10 Q6 16 15 43 L0 43
        shade M22 -10 38 36 27 41 Q26 14 22 -10 Z
        fine pair M12 -6 Q15 20 23 41
        body whole M0 -52 C14 -46 21 -30 18 -20 Q10 -10 0 -10
        solid whole M0 -41 C8 -37 12 -28 10 -22 Q5 -16 0 -16
        body O0 -9 4.5""",
    "gem": """
        body whole M0 -29 25 -29 47 -6 0 47
        shade M18 -6 47 -6 0 47 Z M0 -29 18 -6 25 -29 Z
        solid M25 -29 47 -6 18 -6 Z
        line pair M0 -6 47 -6 M0 -29 18 -6 25 -29 M18 -6 0 47
        line pair M0 -38 0 -50 M16 -37 21 -46""",
    "cup": """
        body whole M0 6 5 6 4 28 Q8 38 24 40 L24 46 0 46
        body whole M0 -40 31 -40 C31 -10 20 6 0 9
        shade M21 -40 31 -40 C31 -10 20 6 2 9 Q21 -6 21 -40 Z
        body M-33 -43 33 -43 33 -36 -33 -36 Z
        body O0 20 7
        solid M0 -29 8 -18 0 -7 -8 -18 Z
        solid pair O16 -21 2.8
        shade M-24 40 24 40 24 46 -24 46 Z""",
    "crown": """
        body whole M0 -34 Q6 -4 13 -4 Q19 -6 22 -27 Q25 -2 31 -2 Q37 -4 44 -18 L35 24 0 24
        shade M35 -4 44 -18 35 24 27 24 Z
        body pair O0 -38 5.5 O22 -30 4.5 O44 -21 4.5
        body whole M0 19 37 19 36 34 0 34
        solid pair M0 21.5 6 26.5 0 31.5 Z O15 26.5 2.8 O27 26.5 2.8
        solid M0 -6 5 4 0 14 -5 4 Z""",
    "eye": """
        body M-50 0 Q0 -52 50 0 Q0 52 -50 0 Z
        body O0 0 21
        shade O0 0 21
        solid O0 0 11
        white O-5 -5 4
        line pair M0 -32 0 -44 M17 -29 22 -40 M33 -20 40 -29
        solid M-38 33 33 -38 38 -33 -33 38 Z""",
    "bell": """
        body O0 -40 8
        solid O0 36 8
        body whole M0 -36 C28 -36 18 6 35 24 L35 31 0 31
        shade M12 -32 C26 -22 20 8 35 24 L24 24 Q12 6 12 -32 Z
        line M-35 24 35 24
        fine M-19 -18 19 -18 M-20 -13 20 -13
        line pair M33 -26 Q40 -14 38 -2 M42 -27 Q50 -14 48 0""",
    "hourglass": """
        body whole M0 -37 22 -37 C24 -12 5 -8 4 0 C5 8 24 12 22 37 L0 37
        solid whole M0 -17 13 -17 Q4 -8 0 -3
        solid whole M0 17 Q14 24 18 34 L0 34
        fine M0 -3 0 17
        body pair M27 -37 31 -37 31 37 27 37 Z
        body M-34 -43 34 -43 34 -36 -34 -36 Z M-34 36 34 36 34 43 -34 43 Z""",
    "skull": """
        body whole M0 18 20 18 19 38 Q10 47 0 47
        body whole M0 -46 C44 -46 44 -8 32 4 L34 15 21 21 19 31 0 31
        shade M22 -40 C42 -30 41 -6 32 4 L30 -8 Q34 -26 22 -40 Z
        solid pair O16 -7 10
        solid M0 4 6 17 0 15 -6 17 Z
        fine pair M0 24 0 38 M7 24 7 38 M14 23 14 36
        fine M-6 -46 -2 -36 -8 -31 -4 -24""",
    "chain": """
        body O-23 23 22 O23 -23 22
        shade O-23 23 22 O23 -23 22
        body O-23 23 13 O23 -23 13
        solid M-20 13 13 -20 Q22 -22 20 -13 L-13 20 Q-22 22 -20 13 Z
        white M-15 13 13 -15 14 -14 -14 14 Z
        line M-20 -20 -28 -28 M-9 -27 -12 -37 M-27 -9 -37 -12 M20 20 28 28 M9 27 12 37 M27 9 37 12""",
    "moon": """
        body M10 -46 C-62 -50 -62 50 10 46 Q28 43 38 28 C-14 42 -30 -20 10 -46 Z
        shade M-30 -30 C-54 0 -36 48 10 46 C-30 36 -42 0 -30 -30 Z
        solid M20 -22 23 -10 34 -7 23 -4 20 8 17 -4 6 -7 17 -10 Z
        solid O34 -28 2.4 O43 8 2 O6 12 1.8""",
    "key": """
        body M-4 -14 4 -14 4 50 -4 50 Z
        solid M4 22 25 22 25 29 16 29 16 33 21 33 21 37 16 37 16 40 25 40 25 46 4 46 Z
        body pair O0 -39 12 O13 -24 12
        body O0 -26 9
        solid pair O0 -41 4.5 O15 -23 4.5
        body M-9 -12 9 -12 9 -6 -9 -6 Z M-7 -2 7 -2 7 3 -7 3 Z
        line pair M30 2 38 6 M31 -38 37 -44""",
}
