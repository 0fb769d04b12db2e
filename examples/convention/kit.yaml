# Pregens for a convention: a folder for each game, and one print order for them all.
format: 1
event: Midwinter Moot
seed: moot

# Every game starts from these.
level: 2
party: {size: 4, spares: 1}

games:
  - name: Friday night
    dungeon: {rooms: 8}
    encounters: {count: 9}
  - name: Saturday morning
    system: glog
    level: 1
    party: {size: 3}
