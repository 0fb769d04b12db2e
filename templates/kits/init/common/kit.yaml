# yaml-language-server: $$schema=recipe.schema.json
# Build this with: kitgen build kit.yaml
# Take out any part that you do not want. Files that you name here must be in this folder.
format: 1
name: My kit
system: $system
seed: $seed  # The same seed rolls the same kit. Change it for a new one.
level: 2  # Or a range, such as 1-3.

tables: [house-rules]  # Your tables, layered over kitgen's.

party:
  size: 4
  heritage: [stonekin, human, elf, dwarf]  # Stonekin is in house-rules. Leave this out to roll them.
  # class: [fighter, thief]
  # all: yes  # Every class and heritage, not just the classic ones.
  # pocket-zines: yes  # A mini-zine for each player.

dungeon:
  rooms: 10
  # handouts: yes  # A patron's letter, a wanted poster and a rumour sheet.

encounters:
  count: 18
  terrain: dungeon

reference: yes  # The player aid and the referee's screen.

zines:
  - file: handouts/letter.md

# cards: [my-items.csv]  # A deck from any spreadsheet.

paper: letter  # Or a4.
card: poker  # Or bridge, mini, tarot, index, or a size such as 63x88mm.
backs: none  # Or long-edge, short-edge, fold, manual.
theme: ink  # Or rubric, photocopy.

# For a convention, name the event and list its games. All of the above is then each game's default.
# event: Midwinter Moot
# games:
#   - name: Friday night
#   - name: Saturday morning
#     level: 5
#     party: {size: 6}
