# What "kitgen build" makes when it is given no recipe: a whole one-shot for five players.
name: Starter kit
level: 2
party: {size: 5}
dungeon: {rooms: 10, handouts: yes}
encounters: {count: 18}
reference: yes
