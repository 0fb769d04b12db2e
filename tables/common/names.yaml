# Each table of whole names draws on the parts that follow it. Keep the longest given name and the longest
# byname of a kind to 24 characters between them, so that every name fits a card.
source: kitgen
tables:
  names: ["{given-names} {bynames}"]
  given-names: [
    Abeni, Adaeze, Adela, Aderyn, Agathe, Ailsa, Akosua, Alaric, Aldith, Amadou, Amaru, Ambrose, Anahit,
    Aniela, Anselm, Anwen, Arash, Arjun, Asha, Astrid, Aurel, Ayame, Ayla, Azadeh, Babak, Bahar, Baldwin,
    Barnaby, Basilio, Batu, Beatrix, Benedek, Berit, Bertil, Bilal, Blanca, Bogdan, Bolat, Branka, Bridie,
    Bronwen, Caius, Calla, Casimir, Catrin, Cedric, Chandra, Chidi, Chiyo, Ciro, Citlali, Clemence, Colm,
    Corentin, Cosima, Dagny, Dalia, Damaris, Danilo, Dara, Davit, Dawit, Delphine, Deniz, Desta, Devika,
    Dilys, Dimitra, Dorcas, Dragan, Duarte, Eamon, Ebba, Edda, Edric, Efua, Eirik, Ekene, Elio, Elspeth,
    Emeka, Emre, Enid, Eskil, Esme, Etienne, Eudora, Ewan, Fadila, Farid, Faustin, Femi, Fenna, Ferenc,
    Fergal, Filippa, Firuze, Florian, Folami, Freydis, Fulke, Gaspar, Gethin, Ghita, Giles, Gisela, Godwin,
    Goran, Grainne, Gudrun, Gulnar, Habib, Hakon, Halima, Hamish, Haruki, Hawise, Hedda, Hemi, Hester, Hinata,
    Hodan, Huw, Ibrahim, Idris, Ife, Ilario, Ilse, Imani, Imre, Inés, Ingrid, Ioana, Isaura, Ishaan, Itzel,
    Ivo, Jabari, Jacinta, Jalil, Janek, Jarrah, Jelena, Jin, Joaquim, Jocosa, Jorunn, Jun, Jutta, Kaito,
    Kalinda, Kamal, Kasia, Kavi, Keahi, Kenji, Kerensa, Ketevan, Kiri, Kofi, Kwame, Lalita, Lambert, Lasse,
    Laszlo, Leilani, Lennart, Leofric, Leyla, Lian, Linnea, Lorcan, Lucan, Ludmila, Mabel, Madoc, Mahala,
    Maite, Makena, Malik, Manaia, Marek, Marisol, Mateo, Maud, Mehmet, Meilin, Mihai, Minh, Mirela, Morwen,
    Musa, Nadira, Nanami, Naveen, Nayeli, Nerys, Nesrin, Ngozi, Niamh, Nikolai, Nils, Noor, Nuno, Obi, Odile,
    Odo, Olwen, Omid, Ondine, Orla, Orsolya, Osric, Oswin, Ottilie, Oyuna, Paloma, Parisa, Pascoe, Pavel,
    Pema, Perrine, Petra, Piers, Pilar, Priya, Qadir, Quilla, Quentin, Radka, Rafiq, Ragna, Rangi, Rasheed,
    Renzo, Rhian, Rohan, Roswitha, Rufus, Runa, Ruslan, Sabeth, Sadia, Sancho, Sanna, Saskia, Sefa, Selim,
    Seo-yun, Shirin, Sidony, Sigrun, Sipho, Solveig, Soraya, Stellan, Sunniva, Suresh, Tadeo, Tahira, Takeshi,
    Tamsin, Tariq, Tavita, Temir, Tenzin, Thandi, Thekla, Tiago, Tobiah, Tomoe, Torvald, Tuan, Ulla, Umar,
    Una, Urraca, Usha, Uzoma, Valko, Vashti, Veit, Vesna, Vidar, Vikram, Viveka, Wanjiru, Wei, Wendel, Wilmot,
    Winifred, Wystan, Xanthe, Ximena, Xiulan, Yara, Yaw, Yelka, Yeva, Yohannes, Ysolt, Yusuf, Zainab, Zanele,
    Zdenka, Zeno, Zofia, Zoltan, Zuri
  ]
  bynames: [
    Abara, Ackroyd, Adeyemi, Alvarado, Amberley, Applegarth, Arrowsmith, Ashdown, Bakshi, Balogun, Barleycorn,
    Bellwether, Benhaddou, Birdlime, Bracegate, Brandvold, Brightwell, Calloway, Candlewick, Carvalho,
    Castellan, Chaudhry, Cinderby, Coldharbour, Corvino, Crake, Crowhurst, Dacosta, Daggett, Demir, Diallo,
    Dovecote, Drinkwater, Dunmarrow, Eastaway, Eelbrook, Ekwueme, Elsworthy, Fairweather, Farrokh, Farthing,
    Fenwick, Ferreira, Flintlow, Foxcroft, Gallowglass, Garrity, Gathercole, Greenhalgh, Grimaldi, Gurung,
    Haddad, Halfpenny, Halloran, Harrowgate, Hayashi, Hazeldine, Hollowell, Horvath, Ibarra, Inchbald,
    Ironmonger, Iwasaki, Jankovic, Jessop, Juniper, Kamara, Karimi, Kettleby, Kilbride, Kovalenko, Lackland,
    Larkspur, Lindqvist, Loveday, Lowwater, Makepeace, Maalouf, Marchbanks, Merriman, Mossop, Nakagawa,
    Nettleship, Nightjar, Novak, Nyambura, Oakshott, Oddie, Okonjo, Orlov, Oyelaran, Pargeter, Pellerin,
    Pennywhistle, Petrossian, Pikestaff, Quarrie, Quill, Quintero, Rahimi, Rainbird, Ravensdale, Rushlight,
    Sandoval, Scattergood, Sesay, Shackleby, Silvestri, Stroud, Szabo, Takahara, Tallow, Tanaka, Thackeray,
    Thistlewood, Tolliver, Tremayne, Turnbuckle, Underbough, Urquhart, Uzun, Valcourt, Varga, Venkat, Vinegar,
    Wainwright, Waterlow, Whitlock, Winterbourne, Wormald, Yardley, Yilmaz, Youngblood, Zamora, Zielinski,
    the Belated, the Bold, the Borrower, the Brief, the Careful, the Damp, the Doubter, the Elder, the Exile,
    the Fifth, the Foundling, the Frank, the Hoarse, the Honest, the Lesser, the Lost, the Loud, the Lucky,
    the Meek, the Pardoned, the Patient, the Quiet, the Restless, the Ready, the Scorched, the Sleepless,
    the Solvent, the Stray, the Tall, the Thrifty, the Unasked, the Unhanged, the Unpaid, the Wary,
    the Younger, of the Fens, of the Ford, of the Gate, of the Kilns, of the Mill, of the Road, of the Weir,
    of Nowhere, of Low Tarn, of Saltgate, of Two Towns, of Yarrow, Come-Lately, Cold-Supper, Far-Walker,
    Half-Boots, Last-Out, Long-Odds, Nine-Lives, No-Relation, Odd-Gloves, Once-Drowned, One-Oar, Seven-Keys,
    Spare-Rope, Twice-Told, Two-Coats, Wrong-Way
  ]

  dwarf-names: ["{dwarf-given-names} {dwarf-bynames}"]
  dwarf-given-names: [
    Aldrun, Askeld, Baldrek, Bergdis, Bodvar, Borghild, Brenka, Brodda, Dagmund, Dolgra, Dordi, Drumna,
    Eldgrim, Embrek, Falka, Frodmar, Garm, Geirny, Gorlund, Grenna, Grotti, Gunnvor, Haldis, Hallbek, Hargund,
    Herka, Hrolda, Ingrek, Jodis, Jorgrim, Kadlin, Karsk, Ketil, Kolga, Korvald, Lodvik, Magnhild, Marn,
    Modgun, Munda, Norrek, Oddny, Orm, Ostrek, Ragnvi, Rannok, Rurka, Sigvat, Skardi, Snorra, Steinar, Svala,
    Thordis, Thrand, Torka, Ulfhild, Uthrek, Valgerd, Vigdis, Vorrik, Yngvar, Yrsa
  ]
  dwarf-bynames: [
    Anvilsong, Ashlar, Bellfounder, Blackdamp, Brassrivet, Coalhewer, Coldchisel, Copperlode, Deepadit,
    Drystone, Emberbank, Faultfinder, Firedamp, Flintledger, Fullweight, Gritmantle, Grudgebook, Hardseam,
    Keystone, Kilnwarden, Lampblack, Lodewise, Longtally, Lowlintel, Ninehammers, Oathnail, Orecart, Pitprop,
    Plumbline, Quenchwell, Saltdelver, Slagheap, Slatebrow, Tinvein, Truemeasure, Underarch, Whetstone,
    Winchwright
  ]

  elf-names: ["{elf-given-names} {elf-bynames}"]
  elf-given-names: [
    Aelith, Aerendy, Ailuin, Alisande, Anwyl, Athrael, Belisaer, Briallen, Caelith, Caerwyn, Celisse, Ciriath,
    Daevan, Delaith, Eilian, Elowen, Emrael, Enneth, Eirlys, Faelan, Felisar, Fiorel, Galaen, Gwenlith,
    Halaen, Hirael, Ianthe, Idrael, Ilvane, Iselwyn, Ithren, Jessamel, Kaelis, Kirael, Laerith, Liriath,
    Lioren, Lysael, Maelis, Meriel, Mirrowen, Naevys, Nerith, Nuala, Oriel, Orlaith, Peliath, Quenneth,
    Rhiael, Riveth, Saelen, Seriane, Silvaen, Taelith, Thessaly, Tiriane, Uriath, Vaelis, Veriane, Wrenna,
    Yllane, Ysmael
  ]
  elf-bynames: [
    Aldershade, Ashenbough, Autumnlong, Birchlight, Brookmurmur, Cedarsmoke, Dawnlinger, Dewfall, Duskharp,
    Elmsorrow, Evenfrost, Fallowmere, Farwinter, Fernshadow, Glasswater, Greywillow, Hazelgloam, Heronwade,
    Ivymantle, Larkrise, Lastleaf, Lindenfall, Longvigil, Mistrowan, Mothlight, Ninesummers, Owlhollow,
    Palereed, Rainharper, Rimepetal, Sedgewhisper, Slowriver, Starwake, Stillpool, Swanroad, Thawsong,
    Thornvigil, Yewmemory
  ]

  halfling-names: ["{halfling-given-names} {halfling-bynames}"]
  halfling-given-names: [
    Addy, Alby, Ansy, Barley, Bartle, Bessany, Biddy, Bram, Bunty, Burdock, Caddy, Cecily, Chervil, Clary,
    Cobb, Comfrey, Corky, Damson, Dilly, Dob, Dorrit, Dunstan, Effie, Elbert, Fennel, Fig, Flossie, Gilly,
    Godfrey, Gubbin, Hattie, Hob, Humphrey, Ibby, Jemmy, Jory, Kip, Lettice, Linnet, Lovage, Maisie, Marigold,
    Medlar, Mopsa, Nan, Ned, Nutmeg, Olly, Osbert, Parsley, Peg, Perkin, Posy, Quince, Robin, Sorrel, Sukey,
    Tansy, Tibby, Tuppence, Wat, Wilkin
  ]
  halfling-bynames: [
    Applecart, Bakewell, Beanrow, Bramblejam, Breadcrust, Butterchurn, Cellardoor, Cheesepare, Ciderpress,
    Clotcream, Cobnut, Crumbly, Dumpling, Eelpie, Elevenses, Fullpantry, Goosegreen, Haycock, Hedgegap,
    Honeycrock, Hopgarden, Kettlewarm, Lardercombe, Littlestile, Longnap, Marrowpatch, Millpond, Muddlefoot,
    Nevermiss, Oatcake, Pickleweed, Piecrust, Plumduff, Rhubarb, Shortacre, Teacosy, Thimbleby, Turniptop,
    Warmbrick
  ]

  gnome-names: ["{gnome-given-names} {gnome-bynames}"]
  gnome-given-names: [
    Bimble, Bixby, Brindle, Cobbet, Dabbick, Dimity, Ebbit, Fenwhistle, Fidget, Fimbry, Gadwick, Gimlet,
    Hestapple, Inkle, Jessick, Jinny, Kipple, Lispet, Mabbin, Minnow, Nib, Nockle, Oddwin, Orrery, Pindle,
    Pipkin, Quibble, Rillet, Snippet, Sprocket, Tace, Tibbald, Tolly, Umbel, Vennick, Wicket, Wimple, Yaffle,
    Zanzi, Zibbet
  ]
  gnome-bynames: [
    Almostright, Backspring, Bellowsby, Brassbutton, Burrowclock, Cogslip, Corkscrew, Dialwright, Fiddlepin,
    Fusewhisker, Glimmerjar, Halfturn, Inkthumb, Lensgrinder, Loosescrew, Molewhisper, Nearmiss, Overwind,
    Pocketful, Quicksolder, Rattlebox, Rootcellar, Smallprint, Sparepart, Thimblerig, Ticktallow, Tinwhistle,
    Twicemeasured
  ]

  goblin-names: ["{goblin-given-names} {goblin-bynames}"]
  goblin-given-names: [
    Akka, Bogrot, Brakka, Chagg, Crik, Dreg, Drubba, Ekk, Fizzik, Gakka, Ghorza, Gnash, Grib, Grulla, Hakk,
    Hurga, Izzik, Jagga, Kekkit, Krunn, Lugga, Mazgit, Mogga, Murk, Nark, Nizzle, Ogga, Pox, Ragga, Rikkit,
    Runt, Scab, Skiv, Snerk, Sputter, Tikka, Urzog, Varg, Vrekka, Wort, Yarp, Yezza, Zagrit, Zug
  ]
  goblin-bynames: [
    Ankle-Biter, Bat-Breath, Bone-Picker, Boot-Thief, Candle-Eater, Dog-Scarer, Door-Kicker, Ear-Taker,
    Eats-First, Fire-Starter, Gristle, Half-Fang, Kettle-Helm, Mud-Blanket, Nail-Chewer, Not-Dead-Yet,
    Pot-Licker, Rat-Herder, Runs-Back, Rust-Tooth, Shin-Splitter, Six-Knives, Skull-Drum, Soot-Snout,
    Trap-Tester, Tusk-Broke, the Bigger, the Leftover, the Spare, the Washed
  ]

  giant-names: ["{giant-given-names} {giant-bynames}"]
  giant-given-names: [
    Baugra, Bolgar, Brumhild, Dorrum, Drogga, Dunmor, Eggrim, Fjorra, Gaumr, Gorma, Gullveg, Haugr, Hrodda,
    Hulm, Hurrum, Jarnva, Jokul, Kolbrun, Korrag, Lumma, Morrag, Mungo, Norgum, Ogmund, Olgra, Orrun, Rumbold,
    Skorra, Stomm, Thurra, Torrum, Ulgoth, Umbra, Urm, Vorga, Vuldar, Yomma
  ]
  giant-bynames: [
    Barn-Lifter, Bell-Wearer, Boulder-Bowler, Bridge-Sitter, Cairn-Maker, Cloud-Comber, Door-Ducker,
    Ford-Maker, Gate-Leaner, Hill-Shoulder, Lake-Wader, Long-Shadow, Mast-Snapper, Maze-Walker, Mill-Turner,
    Moss-Back, Nine-Dinners, Oak-Puller, Ox-Carrier, Roof-Peeper, Sheep-Counter, Slow-Thunder, Snow-Cap,
    Two-Chairs, Well-Drainer, the Avalanche, the Dainty, the Small
  ]

  beast-names: ["{beast-given-names} {beast-bynames}"]
  beast-given-names: [
    Acorn, Bracken, Brack, Burr, Chirrik, Chitter, Cinder, Clover, Cress, Croak, Dapple, Dock, Ember, Fleck,
    Flint, Gorse, Hask, Hesper, Issik, Jink, Kessa, Kirrik, Lichen, Mallow, Midge, Nettle, Ossa, Pebble,
    Quirrik, Reed, Rill, Rook, Russet, Sedge, Sisseth, Skerry, Sloe, Smudge, Tatter, Teasel, Thrum, Tussock,
    Vetch, Whin, Yarrow, Zissa
  ]
  beast-bynames: [
    Basks-at-Noon, Bites-Twice, Bright-Eye, Calls-the-Rain, Counts-the-Exits, Dawn-Shouter, Downwind,
    Eats-the-Evidence, First-to-Wake, Follows-Carts, Hears-All, Keeps-Still, Leaves-No-Track, Never-Caged,
    Night-Forager, Quick-Tongue, Sits-on-Maps, Sleeps-in-Hats, Slips-the-Snare, Smells-Trouble,
    Steals-Buttons, Storm-Hatched, Torn-Tail, Winter-Fat, of the Eaves, of the Reeds, of the Sluice,
    the Last-Born, the Unstuffed, the Untamed
  ]

  machine-names: ["{machine-given-names} {machine-bynames}"]
  machine-given-names: [
    Abacus, Alembic, Anvil, Armature, Astrolabe, Bellows, Bevel, Bobbin, Caliper, Camber, Capstan, Chime,
    Crucible, Dowel, Dynamo, Escapement, Ferrule, Flange, Fulcrum, Gantry, Gimbal, Gnomon, Grommet, Ingot,
    Lathe, Lodestar, Mandrel, Pawl, Pendulum, Pinion, Piston, Plumb, Quoin, Rivet, Sextant, Shim, Spindle,
    Tappet, Treadle, Trivet, Vernier, Winch
  ]
  machine-bynames: [
    Mark II, Mark IV, Mark IX, Mark XIII, No. 3, No. 12, No. 40, No. 88, No. 101, No. 512, Batch Six,
    Lot Nineteen, Pattern B, Series K, Second Draft, Third of Five, Last of Nine, the Dented, the Mended,
    the Obsolete, the Overwound, the Polished, the Prototype, the Recalled, the Salvaged, the Surplus,
    the Unclaimed, the Unfinished
  ]

  strange-names: ["{strange-given-names} {strange-bynames}"]
  strange-given-names: [
    Aaxil, Ahuviel, Azhrem, Belisk, Chaurim, Cyx, Eidrael, Eoth, Ethuun, Ghael, Hzeth, Iaoth, Ilixi, Jhaal,
    Kethuel, Khoss, Lumaeth, Mneme, Nhilu, Nyxis, Oaum, Ombriel, Ophaz, Phaeth, Qeth, Quorl, Rhaziel, Saaph,
    Sszil, Thaum, Tzimmi, Ulua, Uvaal, Vhoss, Vyrael, Xaal, Xiuth, Yeth, Yllix, Zaphk
  ]
  strange-bynames: [
    After-the-Bell, Between-Hours, From-Below, Half-Arrived, Many-Voiced, Not-Yet-Born, Once-a-Star,
    Seen-in-Water, Thrice-Named, Who-Counts, Who-Hums, Who-Remains, Who-Waits, of the Far Shore,
    of the Ninth Sky, of the Outer Cold, of the Red Choir, of the Threshold, the Afterimage, the Demoted,
    the Echo, the Inverted, the Lesser Omen, the Misplaced, the Translated, the Unblinking, the Unsummoned,
    the Visitor
  ]

  fey-names: ["{fey-given-names} {fey-bynames}"]
  fey-given-names: [
    Bilberry, Bindweed, Briony, Burnet, Campion, Catkin, Celandine, Charlock, Cowslip, Cuckoo, Dandle, Dewlap,
    Dodder, Eyebright, Feverfew, Flitter, Foxglove, Gossamer, Harebell, Henbit, Ladysmock, Mayfly, Mistle,
    Mugwort, Nipperkin, Pignut, Pimpernel, Ragwort, Samphire, Silverweed, Skirl, Speedwell, Spurge,
    Tatterwisp, Thrift, Toadflax, Trefoil, Twitch, Whimbrel, Woodruff
  ]
  fey-bynames: [
    All-Askew, Bramble-Born, Come-at-Dusk, Curdle-Cream, Dance-All-Day, Frost-Finger, Gone-by-Dawn,
    Hedge-Hopper, Inside-Out, Knot-the-Mane, Lead-Astray, Lose-the-Path, Moon-Addled, Never-Thanked,
    No-Such-Name, o’ the Barrow, o’ the Mist, o’ the Ring, o’ the Well, Owes-Nothing, Pinch-Awake,
    Rue-the-Day, Sour-the-Ale, Thrice-Asked, Under-Thorn, Widdershins
  ]
