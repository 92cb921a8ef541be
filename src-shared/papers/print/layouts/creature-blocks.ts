import { creatureBlock, type CreatureBlock } from '../../../fights/creatures/block'
import { creatureOf, everyone, type Fight } from '../../../fights/encounters/fight'
import type { Creature } from '../../../records/encounters'
import type { HandoutSection } from '../handout'
import { handoutPiece, type Piece } from '../print-job'

const MARKS: Record<string, string> = {
  'Bonus actions': ' (bonus action)',
  Reactions: ' (reaction)',
  'Legendary actions': ' (legendary)',
}

function sectionsOf({ name, kindLine, vitals, abilities, parts }: CreatureBlock): HandoutSection[] {
  const scores = abilities.map(({ label, score }) => `${label} ${score}`.replace(/ /g, '\u00a0')).join(', ')
  const saves = abilities.map(({ label, save }) => `${label}\u00a0${save}`).join(', ')
  return [
    { kind: 'heading', text: name },
    { kind: 'facts', facts: vitals },
    { kind: 'paragraph', text: `${kindLine}\n${scores}\nSaves: ${saves}` },
    ...parts.flatMap(({ title, entries }) =>
      entries.map(({ lead, text }): HandoutSection => ({
        kind: 'paragraph',
        lead: `${lead}${MARKS[title] ?? ''}.`,
        text,
      })),
    ),
  ]
}

/** One stat block for each kind of creature. One whose stats were changed in the encounter gets its own. */
export function creaturePages(fight: Fight): Piece[] {
  const blocks = new Map<string, CreatureBlock>()
  const creatures = everyone(fight).flatMap((one): Creature | [] => creatureOf(one) ?? [])
  for (const creature of creatures.filter(({ species }) => species !== null)) {
    const block = creatureBlock({ ...creature, name: creature.name.replace(/ \d+$/, '') }, fight.rules)
    const key = JSON.stringify(block)
    const isChanged = [...blocks.values()].some(({ name }) => name === block.name)
    if (!blocks.has(key)) blocks.set(key, isChanged ? { ...block, name: creature.name } : block)
  }
  if (blocks.size === 0) return []
  const sections = [...blocks.values()].flatMap(sectionsOf)
  return [
    handoutPiece({
      kind: 'Stat blocks',
      title: fight.encounter.name,
      subtitle: 'The creatures in this encounter',
      sections,
      hasSecrets: true,
    }),
  ]
}
