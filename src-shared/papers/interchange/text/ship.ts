import { folded } from '../../../basics/text/words'
import { Design } from '../../../records/designs'
import { componentsFrom, speedFromPace } from '../components'
import { abilitiesOf } from '../fivetools/body'
import type { FoundShip } from '../found'
import type { HeldNumber } from '../held-numbers'
import { Notes } from '../notes'
import { particularsFrom, shortHandedFrom } from '../particulars'
import { readCrewGroups } from '../prose/measures'
import { countInName, singular } from '../prose/names'
import { linesOf } from '../prose/statements'
import { silhouetteOf } from '../silhouette'
import { flagUnread, type SourceText } from '../unread'
import { crewOf, givenParticulars } from './aboard'
import type { Block } from './blocks'
import { defencesOf, kindWords, measuresOf, mediumIn, wholeSpeeds } from './body'
import { draftOf, type Draft, type DraftPart } from './draft'
import { PART_PREFIX } from './labels'
import { wholeText } from './line'
import { ownParagraphs } from './own-words'
import { readPart, type ReadPart } from './parts'
import { readScores } from './scores'
import { inTitleCase, titledParts } from './titles'

/** Only our own stat block has these three labels. */
function isOurLayout({ sections: [head] }: Block): boolean {
  return ['Pace ', 'Crew ', 'Hold '].every((label) =>
    head!.lines.some(({ text, stat }) => stat && text.startsWith(label)),
  )
}

/** A weapon's attack may stand among her actions, apart from its AC and HP. */
function withActionsJoined(parts: DraftPart[]): DraftPart[] {
  const keyOf = ({ heading }: DraftPart): string =>
    folded(singular(countInName(heading.replace(PART_PREFIX, '').replace(/^Fire /, '')).name))
  const listed = new Map(parts.filter(({ isAction }) => !isAction).map((part) => [keyOf(part), part]))
  return parts.filter((part) => !(part.isAction && listed.get(keyOf(part))?.texts.push(...part.texts)))
}

/** By the ids that `componentsFrom` gives. */
function damageOf(parts: readonly ReadPart[], design: Design): Record<string, number> {
  const each = parts.flatMap(({ count = 1, damage }) =>
    Array.from({ length: count }, (_, place) => damage[place] ?? damage[0]),
  )
  return Object.fromEntries(design.components.flatMap(({ id }, place) => (each[place] ? [[id, each[place]]] : [])))
}

/** All of the block's text but what only our own layout works out, and what is kept as her notes or secret. */
function sourceOf({ sections, around }: Block, draft: Draft, isOurs: boolean): SourceText[] {
  const kept = new Set([...draft.notes, ...draft.secret].flatMap((text) => text.split('\n')))
  const own = sections.flatMap(({ heading, lines }, place) => {
    const unkept = lines.filter(
      (line) => line.stat?.key !== 'source' && !kept.has(line.text) && !kept.has(wholeText(line)),
    )
    const label = (place > 0 && heading.slice(0, 80)) || 'Stat block'
    return [heading, ...unkept.map(wholeText)].map((text) => ({ label, text }))
  })
  const near = around
    .filter(({ stat }) => stat?.key !== 'source')
    .map((line) => ({ label: 'Text outside the stat block', text: wholeText(line) }))
  return [...(isOurs ? [] : own), ...near]
}

export function readShip(block: Block): FoundShip {
  const notes = new Notes()
  const isOurs = isOurLayout(block)
  const draft = draftOf(block, isOurs)
  const { stats } = draft
  const title = notes.name('Name', isOurs ? draft.name : inTitleCase(draft.name), '')
  if (title === '') notes.missing('Name')
  const name = title || 'Unnamed vehicle'
  const own = isOurs ? ownParagraphs(draft) : undefined
  const traits = notes.textBlocks('Traits', (own ?? draft).traits)
  const actions = notes.textBlocks('Actions', (own ?? draft).actions)

  const medium = mediumIn(draft)
  const particulars = particularsFrom(
    name,
    givenParticulars(stats, isOurs),
    isOurs ? [] : linesOf([...traits, ...actions]),
    notes,
  )
  const titled = titledParts(withActionsJoined(notes.list('Components', draft.parts)), isOurs, notes)
  const parts = titled.map(([part, partTitle]) => readPart(part, partTitle, medium, isOurs, notes))
  const hasSpeed = parts.some(({ movement }) => movement?.speed != null)
  const stated = hasSpeed ? [] : wholeSpeeds(stats, medium, notes)
  const speeds = hasSpeed || isOurs || stated.length > 0 ? stated : speedFromPace(particulars.mph, medium, notes)
  const credit = stats.source ?? block.around.find(({ stat }) => stat?.key === 'source')?.stat
  const designName = isOurs
    ? draft.kindLine.slice(0, draft.kindLine.lastIndexOf(kindWords(draft.kindLine))).replace(/ · $/, '')
    : ''

  const read = Design.parse({
    name: notes.name('Design', designName, name),
    source: notes.name('Source', credit?.value ?? '', ''),
    ...measuresOf(draft, notes),
    ...particulars,
    shortHanded: own?.shortHanded ?? shortHandedFrom(actions, notes),
    ...(own?.actionCrew && { actionCrew: own.actionCrew }),
    paceLoss: stats.fullPace?.value.includes('in proportion') ? 'with-speed' : undefined,
    abilities: abilitiesOf(readScores(draft.scores), notes),
    ...defencesOf(stats, notes),
    traits,
    actions,
    components: componentsFrom([...parts.map(({ damage: _damage, ...part }) => part), ...speeds], notes),
  })
  const where = read.components.find(({ movement }) => movement)?.movement?.medium ?? medium
  const design = { ...read, silhouette: silhouetteOf(read, where) }
  const [damage, crew] = [damageOf(parts, design), crewOf(stats, isOurs, notes)]

  if (isOurs && /^(?!0 )\d/.test(stats.hold?.value ?? ''))
    notes.add('odd', 'Hold', 'The cargo is not listed, so the hold is empty', stats.hold!.value)
  const alsoHeld: HeldNumber[] = [
    [design.mph && design.mph * 10, /speed/i],
    ...readCrewGroups(stats.crew?.value ?? '').map((group): HeldNumber => [group, /\p{L}/u]),
    [crew.quality, /quality/i],
    [crew.morale, /morale/i],
    ...design.components.map(({ id, hp }): HeldNumber => [hp && damage[id] ? hp - damage[id] : null, /hp|points/i]),
  ]
  flagUnread(design, sourceOf(block, draft, isOurs), notes, alsoHeld)
  return {
    kind: 'ship',
    design,
    ...(designName && { name }),
    damage,
    crew,
    notes: notes.text('Notes', [...draft.notes, ...(own?.officers ?? [])].join('\n')),
    secret: notes.text('Secret', draft.secret.join('\n')),
    findings: notes.findings,
  }
}
