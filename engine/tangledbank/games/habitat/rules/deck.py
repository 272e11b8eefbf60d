"""The deck, which is this project's own design. `benchmarks/habitat_balance.py` measures it.

An entry is `copies | name | effects | an animal that has it`, then a sentence of biology.
Saves name a card by its place in these tables.
"""

FOODS = """
2 | Grazing | level=1 generations+1 | Zebra
Tall, ridged teeth stand up to years of grinding gritty grass.

2 | Fruit eating | level=1 generations+1 collection+2 cold-1 needs-trees | Spider monkey
Ripe fruit is rich in sugar, and the tree gets its seeds carried away in return.

2 | Insect eating | level=2 collection+1 | Giant anteater
A long, sticky tongue gathers thousands of ants and termites a day.

2 | Filter feeding | level=2 generations+1 collection+1 needs-water | Flamingo
Comb-like plates in the bill strain tiny living things out of the water.

2 | Fishing | level=3 collection+2 evasion-1 needs-water | Gharial
A narrow snout sweeps quickly through water, and needle teeth hold slippery fish.

2 | Small-game hunting | level=3 collection+1 evasion-1 | Stoat
A long, slim body can follow voles and rabbits down their own tunnels.

2 | Big-game hunting | level=4 generations-1 evasion-1 collection-1 | Lion
Long canine teeth grip large prey, and blade-like cheek teeth slice the meat.

2 | Canopy hunting | level=4 generations-1 evasion-1 collection+1 needs-trees | Harpy eagle
Huge talons snatch sloths and monkeys out of the treetops.
"""

LOCOMOTIONS = """
2 | Running | land evasion+1 collection+1 | Pronghorn
Long, light legs and a big heart and lungs keep up a high speed over open ground.

2 | Hopping | land evasion+1 heat+2 | Red kangaroo
Springy tendons store the energy of each landing and give it back in the next hop.

2 | Burrowing | land heat+2 cold+2 | Wombat
Strong claws dig tunnels that stay cool in summer and mild in winter.

2 | Climbing | land evasion+1 collection+2 generations+1 needs-trees | Red squirrel
Ankles that swivel backward let the claws grip on the way down a trunk, head first.

2 | Gliding | land evasion+2 collection+1 needs-trees | Colugo
A sheet of skin between the limbs can carry it 100 metres from tree to tree.

2 | Flying | land water evasion+2 generations-1 | Mallard
Big breast muscles, fixed to a deep keel of bone, beat wings made of feathers.

2 | Swimming | water evasion+2 generations+1 needs-water | Tuna
A streamlined body and a stiff, crescent tail slip through water with little drag.

2 | Paddling | land water evasion+1 collection+2 needs-water | River otter
Webbed feet push hard against water and still work for walking on the bank.
"""

ADAPTATIONS = """
2 | Camouflage | evasion+1 | Peppered moth
Birds more often miss the moths whose wings match the bark they rest on.

2 | Alarm calls | evasion+1 collection-1 | Vervet monkey
Different calls for leopards, eagles and snakes tell the troop how to escape.

2 | Armour | evasion+2 generations-2 | Pangolin
Overlapping scales of keratin, the stuff of fingernails, shield a body rolled into a ball.

1 | Spines | evasion+1 | Hedgehog
Thousands of stiff, hollow hairs stand on end when it curls up.

1 | Poisonous skin | evasion+2 heat-2 | Golden poison frog
Poison gathered from its food is stored in the skin, and bright colour warns of it.

1 | Mimicry | evasion+1 | Hoverfly
It has no sting, but birds that have learnt to avoid wasps avoid its stripes too.

2 | Herding | evasion+2 collection-2 | Wildebeest
In a crowd there are more eyes on watch, and each animal is less likely to be the one caught.

1 | Tail shedding | evasion+1 cold-1 | Leopard gecko
The tail breaks off and wriggles, distracting a predator while its owner escapes.

1 | Horns | evasion+2 generations-1 | Cape buffalo
Bony spikes sheathed in keratin can drive off even a lion.

1 | Living light | evasion+1 heat-1 | Hawaiian bobtail squid
Glowing bacteria inside it match the moonlight and hide its shadow.

2 | Big litters | generations+1 evasion-1 | Rabbit
Several litters a year make up for the many young that are eaten.

2 | Early maturity | generations+1 cold-1 | House mouse
It can breed at about six weeks old, so many generations fit into one year.

2 | Many eggs | generations+2 evasion-2 | Atlantic cod
A female sheds millions of eggs and guards none, and only a few grow up.

1 | Parental care | generations+1 | Emperor penguin
The father warms the egg on his feet through two months of Antarctic winter.

2 | Nest building | generations+1 collection-1 | Village weaver
A woven nest hung from the tip of a twig keeps eggs out of most predators’ reach.

1 | Shelled eggs | generations+1 | Desert tortoise
A shell and membranes keep the embryo moist, so eggs can be laid far from water.

1 | Pouch | generations+1 | Koala
The young is born the size of a bean, and goes on growing in a pouch with a supply of milk.

2 | Helpers at the nest | generations+1 collection-1 | Florida scrub jay
Grown young stay at home to feed and guard their parents’ next brood.

1 | Virgin birth | generations+2 selection-1 | Pea aphid
In summer, females bear copies of themselves without mating.

1 | Colony life | generations+1 cold-1 | Honeybee
One queen lays the eggs while thousands of her daughters gather the food.

2 | Sharp eyes | collection+1 | Kestrel
Densely packed light-sensing cells pick out small movements from far away.

2 | Keen nose | collection+1 | Kiwi
Nostrils at the tip of the bill sniff out worms under the ground.

1 | Echolocation | collection+2 | Pipistrelle bat
The echoes of its own calls show where insects are flying in the dark.

2 | Long neck | collection+2 evasion-1 | Giraffe
Seven very long neck bones lift the mouth to leaves that most browsers cannot reach.

2 | Tool use | collection+2 generations-1 | New Caledonian crow
It shapes twigs into hooks and pulls grubs out of wood with them.

2 | Food hoarding | collection+1 cold+1 | Eurasian jay
It buries thousands of acorns in autumn and finds many of them again in winter.

1 | Venom | collection+1 | Rattlesnake
Hollow fangs inject a mix of proteins that subdues prey and deters attackers.

2 | Gut microbes | collection+2 heat-1 | Cow
Microbes in the stomach break down plant fibre that the animal cannot digest alone.

1 | Teamwork | collection+2 generations-1 | African wild dog
A pack brings down prey too big for one hunter, and shares the meal with its pups.

2 | Trunk | collection+1 heat+1 | African elephant
The nose and upper lip form a limb that plucks food and sprays cooling water.

2 | Thick fur | cold+2 heat-1 | Musk ox
Dense wool under long guard hairs traps a layer of warm, still air.

2 | Blubber | cold+2 evasion-1 | Walrus
A thick layer of fat under the skin holds in heat and stores energy.

2 | Hibernation | cold+2 generations-1 | Hazel dormouse
Heartbeat and body temperature drop so low that stored fat lasts all winter.

2 | Antifreeze | cold+2 heat-1 | Antarctic toothfish
Proteins in the blood stick to tiny ice crystals and stop them from growing.

2 | Huddling | cold+1 | Long-tailed tit
Roosting pressed together in a row leaves less of each body open to the cold.

2 | Big ears | heat+2 cold-1 | Black-tailed jackrabbit
Blood flowing through large, thin ears sheds heat without using up water.

2 | Sweating | heat+2 collection-1 | Horse
Water evaporating from the skin carries heat away, but has to be drunk again.

2 | Night life | heat+2 cold-1 | Fennec fox
It spends the hot day in a den and comes out to feed in the cool of the night.

2 | Water-saving kidneys | heat+1 | Kangaroo rat
Its kidneys waste so little water that it may never need to drink.

2 | Wallowing | heat+2 evasion-1 | Warthog
A coat of wet mud cools the skin for a long time as it dries.

2 | Migration | heat+2 cold+2 generations-1 | Barn swallow
Flying thousands of kilometres twice a year keeps it in mild weather with insects to eat.

1 | Fat hump | heat+1 cold+1 | Bactrian camel
Its humps store fat, not water, to live on through scorching summers and freezing winters.

2 | Diving reflex | water collection+1 | Weddell seal
Under water the heart slows, and blood is saved for the brain and other vital organs.

2 | Air breathing | land heat+1 | African lungfish
Lungs let it breathe in stagnant pools, and in a burrow when the pool dries up.

1 | Showy feathers | selection+1 evasion-2 | Peacock
A huge train is costly to grow and carry, and females look it over when choosing a mate.

1 | Courtship song | selection+1 evasion-2 | Túngara frog
Females prefer males with fancier calls, and so do frog-eating bats.

1 | Courtship gifts | selection+1 generations+1 collection-2 | Common tern
A male brings fish to a female, which feeds her for egg laying and shows how well he hunts.
"""
