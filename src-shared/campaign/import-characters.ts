import { listed } from '../basics/text/words'
import type { FoundCharacter } from '../papers/interchange/foundry/character'
import type { Campaign } from '../records/campaign'
import { ABILITIES } from '../records/designs'
import { personNamed } from '../ships/crew/add-party'
import { perform } from './script'

/** Adds or updates each character, and says what they now have. A number that the file lacks is left as it is. */
export function importCharacters(campaign: Campaign, found: FoundCharacter[]): string {
  const people = found.map(({ person }) =>
    Object.fromEntries(Object.entries(person).filter(([, value]) => value !== null)),
  )
  const { summary } = perform(campaign, { type: 'party.add', people }).log[0]!
  const lines = found.flatMap(({ person, notes }) => {
    const { name, level, ac, hp, abilities, proficiencies, expertise } = personNamed(campaign.state, person.name)!
    const details = [
      ABILITIES.map((ability) => `${ability.toUpperCase()} ${abilities[ability]}`).join(', '),
      ...(proficiencies.length > 0 ? [`Proficient: ${listed(proficiencies)}`] : []),
      ...(expertise.length > 0 ? [`Expertise: ${listed(expertise)}`] : []),
      ...notes,
    ]
    return [
      `${name}: level ${level}, AC ${ac ?? 'not given'}, HP ${hp ?? 'not given'}`,
      ...details.map((line) => `  ${line}`),
    ]
  })
  return [summary, ...lines].join('\n')
}
