/** One invented ship in the Saltmarsh layout, as plain text. */
export const PLAIN = `Grey Petrel
Gargantuan vehicle (70 ft. by 20 ft.)
Creature Capacity 12 crew, 8 passengers
Cargo Capacity 30 tons
Travel Pace 4 miles per hour (96 miles per day)
STR DEX CON INT WIS CHA
18 (+4) 8 (-1) 16 (+3) 0 0 0
Damage Immunities poison, psychic
Condition Immunities blinded, charmed, deafened, frightened, paralyzed, poisoned, prone
Actions
On its turn, the petrel moves and fires. With half its crew or fewer, it can fire only one weapon.
Hull
Armor Class 15
Hit Points 220 (damage threshold 12)
Control: Helm
Armor Class 17
Hit Points 45
Move up to the speed of her sails, with one 90-degree turn.
Movement: Sails
Armor Class 12
Hit Points 80; -10 ft. speed per 20 damage taken
Speed (water) 40 ft.; 15 ft. while sailing into the wind; 55 ft. while sailing with the wind
Weapons: Fire Slings (2)
Armor Class 14
Hit Points 35 each
Ranged Weapon Attack: +5 to hit, range 150/600 ft. (can't hit targets within 30 ft. of it), one target. Hit: 14 (4d6) bludgeoning damage.`

const LABEL =
  /^(Creature Capacity|Cargo Capacity|Travel Pace|\w+ Immunities|Armor Class|Hit Points|Speed \(water\)) (.*)$/gm

/** The same in Markdown, with each labelled line written as `term` says. */
export const markdown = (term = '- **$1** $2') =>
  PLAIN.replace(/^Grey Petrel\n(.*)/, '## Grey Petrel\n*$1*\n___')
    .replace(LABEL, term)
    .replace(/^STR.*\n.*/m, '\n|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|18 (+4)|8 (-1)|16 (+3)|0|0|0|\n')
    .replace(/^(Actions|Hull|Control: .*|Movement: .*|Weapons: .*)$/gm, '\n### $1')
    .replace(/^(Ranged Weapon Attack:)(.*)(Hit:)/m, '\n*$1*$2*$3*')
