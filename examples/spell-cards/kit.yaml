# Spell cards for a druid's player, with backs and a box to keep them in.
format: 1
name: Druid spells
spells: {list: druid, level: 1-3}
paper: a4
backs: long-edge
box: yes
theme: rubric
