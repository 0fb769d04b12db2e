"""The things that a shield bears, as pictures."""

CHARGES = {
    "star": """
        body whole M0 -48 12 -13 48 -13 19 9 30 44 0 23
        fine x5 M0 0 0 -46""",
    "crescent": """
        body whole M0 44 C26 44 45 25 45 0 C45 -18 35 -34 18 -42 C26 -34 30 -24 30 -14 C30 4 17 16 0 16
        fine M-30 18 C-16 38 16 38 30 18""",
    "tower": """
        body whole M0 -46 7 -46 7 -36 16 -36 16 -46 30 -46 30 -24 21 -16 24 34 32 39 32 47 0 47
        solid whole M0 14 Q10 15 10 28 L10 45 0 45
        solid whole M0 -14 4 -10 4 3 0 3
        fine M-29 -24 29 -24 M-22 9 22 9""",
    "key": """
        body M-5 -10 5 -10 5 20 27 20 27 28 18 28 18 35 27 35 27 43 5 43 5 49 -5 49 Z
        body whole M0 -50 C9 -50 12 -44 11 -39 C29 -42 29 -13 11 -17 Q11 -9 0 -7
        body M-10 -8 10 -8 10 -1 -10 -1 Z
        solid O0 -28 6.5""",
    "sword": """
        body whole M0 -52 9 -37 8 20 0 20
        body whole M0 24 4 24 4 42 0 42
        body whole M0 17 Q16 18 26 12 L27 24 Q16 27 0 26
        body O0 45 6.5
        fine M0 -36 0 12""",
    "fleur-de-lis": """
        body pair M6 10 C8 -22 34 -32 44 -14 C50 0 38 14 28 8 C36 -2 20 -14 15 10 Z
        body pair M6 16 C8 36 24 42 30 28 Q18 30 15 16 Z
        body whole M0 -50 C22 -28 10 -12 5 12 C5 26 14 34 0 49
        body M-19 8 19 8 19 18 -19 18 Z""",
    "crown": """
        body whole M0 -28 Q6 0 14 -2 L23 -20 Q25 2 33 0 L44 -18 35 24 0 24
        body M-36 20 36 20 36 34 -36 34 Z
        body O0 -32 6 O23 -24 4.5 O-23 -24 4.5 O44 -22 4.5 O-44 -22 4.5
        solid O0 9 4 O-20 11 3 O20 11 3""",
    "chalice": """
        body whole M0 -44 32 -44 C32 -14 20 -4 5 1 L5 24 Q10 37 26 39 L26 46 0 46
        body whole M0 8 Q11 8 11 13 Q11 18 0 18
        fine M-31 -35 31 -35
        solid M0 -28 6 -19 0 -10 -6 -19 Z""",
    "anchor": """
        body whole M0 -32 5 -32 5 -24 24 -24 24 -15 5 -15 5 33 Q22 32 30 17 L22 14 41 0 44 24 38 21
            Q28 42 0 49
        body O0 -39 10.5
        solid O0 -39 3.5""",
    "sun": """
        body x8 M-9 -22 0 -50 9 -22 Z
        body x8 M4 -25 16 -39 15 -20 Z
        body O0 0 24
        solid O-8 -5 2.6 O8 -5 2.6
        fine M-9 8 Q0 16 9 8""",
    "tree": """
        body whole M0 0 6 0 C5 30 8 38 24 46 L8 45 0 49
        body whole M0 -48 Q15 -48 18 -37 C32 -40 40 -28 35 -18 C50 -10 45 10 31 10 Q22 24 9 15 Q5 18 0 18
        solid O0 -30 4 O-19 -18 4 O19 -18 4 O0 -8 4 O-20 3 4 O20 3 4""",
    "eye": """
        body M-49 0 Q0 -54 49 0 Q0 54 -49 0 Z
        solid O0 0 18
        body O0 0 8
        line pair M14 -26 18 -37 M30 -17 38 -26
        line M0 -27 0 -40""",
    "arrow": """
        body whole M0 -30 3.5 -30 3.5 14 17 26 17 49 3.5 38 0 44
        body whole M0 -51 21 -15 0 -24
        fine pair M3 24 16 35 M3 14 3 38""",
    "axe": """
        body M-18 -48 -9 -48 -9 49 -18 49 Z
        body M-30 -34 -6 -34 Q10 -34 22 -48 C38 -30 38 -4 20 12 Q14 -14 -6 -16 L-30 -16 Z
        fine M18 -38 C28 -26 28 -10 18 0""",
    "bell": """
        body O0 -39 9 O0 39 8
        body whole M0 -35 C30 -35 18 8 39 25 L39 34 0 34
        fine M-37 24 37 24 M-20 -14 20 -14
        solid M0 -5 6 5 0 15 -6 5 Z""",
    "fish": """
        body M-14 -16 4 -33 18 -27 14 -10 Z M-6 16 8 30 14 12 Z
        body M-50 2 C-34 -26 6 -24 29 -4 L49 -22 Q41 0 49 22 L29 5 C6 24 -32 26 -50 2 Z
        solid O-33 -3 3.4
        fine M-23 -14 Q-14 0 -23 15 M-6 -9 Q1 0 -6 9 M7 -6 Q12 0 7 6""",
    "rose": """
        body x5 M-7 32 0 49 7 32 Z
        body x5 M0 0 -21 -29 C-26 -44 -8 -48 0 -41 C8 -48 26 -44 21 -29 Z
        body x5 M0 0 -12 16 C-12 30 12 30 12 16 Z
        solid O0 0 8""",
    "heart": """
        body whole M0 -22 C8 -48 44 -44 43 -14 C42 10 14 24 0 45
        fine M-33 -14 Q-33 -28 -20 -29""",
    "scallop": """
        body whole M0 -43 19 -43 19 -22 0 -22
        body whole M0 -40 C14 -28 48 -12 45 12 Q46 24 35 24 Q34 38 21 35 Q16 46 7 41 Q0 47 0 45
        fine pair M2 -26 7 40 M6 -26 21 34 M11 -23 35 23""",
    "horn": """
        line M-27 4 0 -32 24 -4 O0 -39 7
        body M-48 -12 -41 -15 C-26 14 14 14 28 -20 L49 -6 C28 46 -36 42 -48 -12 Z
        solid M-6 9 2 9 4 29 -6 29 Z
        fine M25 -12 43 2""",
    "martlet": """
        body M-48 -20 -37 -26 C-30 -42 -10 -36 -9 -18 C8 -14 24 0 49 8 L33 13 47 28 14 18 6 34 -1 22
            -10 34 -13 20 C-34 14 -38 -2 -36 -15 Z
        solid O-26 -24 3
        fine M-20 -6 Q-10 14 28 9""",
    "hourglass": """
        body whole M0 -40 25 -40 C25 -14 6 -8 5 0 C6 8 25 14 25 40 L0 40
        body M-32 -47 32 -47 32 -38 -32 -38 Z M-32 47 32 47 32 38 -32 38 Z
        solid M-16 33 0 17 16 33 Z M-12 -22 12 -22 0 -9 Z""",
}

NEVER_SOLID = ("rose", "scallop", "sun")
"""Without their inner lines these are blots."""
NEVER_REPEATED = ("eye",)
"""Two side by side turn the shield into a face."""
