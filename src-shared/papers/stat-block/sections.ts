import { capitalised, counted, ended, figure, listed, spelledOut, tallied } from '../../basics/text/words'
import { ROLES } from '../../records/crew'
import { isDamageType, type Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isFromPack } from '../../rulebooks/pack-rows'
import type { Rules } from '../../rulebooks/rules'
import { effectWords, toldName } from '../../ships/crew/quality'
import { CREATURE_CONDITIONS } from '../../ships/designs/book-designs'
import { actionWords } from '../../ships/modifications/action-words'
import { fittingName } from '../../ships/modifications/fitting'
import { gainedTraits } from '../../ships/modifications/gained-traits'
import { shipActionsOf } from '../../ships/modifications/ship-actions'
import type { ShipFigures } from '../../ships/ship/figures'
import { defencesOf } from '../../ships/ship/parts'
import { refittedTextBlocks } from '../../ships/ship/text-blocks'
import type { Section } from './model'
import { withoutHeading } from './prose'
import { actionCrewWords } from '../../ships/ship/actions'

function sentence(clauses: readonly string[], joint = ', '): string {
  return ended(capitalised(clauses.filter(Boolean).join(joint)))
}

/** Her own list of actions, if she has one, says what she can do with them. */
function actionsText(design: Design, { parts, manning }: ShipFigures): string {
  const kinds = new Set(parts.flatMap(({ kind, kindName }) => (kind === 'weapon' ? [kindName.toLowerCase()] : [])))
  const choices = ['move', ...[...kinds].map((kind) => `fire every ${kind}`)].join('; ')
  const now = manning.actions === 0 ? 'No actions' : counted(manning.actions!, 'action')
  return `${now} now (${actionCrewWords(design)}).${design.actions.length > 0 ? '' : ` Each once a turn: ${choices}.`}`
}

function turnText({ design }: Ship, figures: ShipFigures, isBrief = false): string {
  const { parts, manning, weapons } = figures
  if (manning.actions !== null) return actionsText(design, figures)
  const isArmed = parts.some((part) => part.kind === 'weapon')
  const usual = isBrief ? '' : isArmed ? 'She moves, and fires each working weapon.' : 'She moves.'
  const losses = [
    ...(design.shortHanded === 'speed-and-weapons' ? ['half speed'] : []),
    ...(isArmed ? ['half her weapons'] : []),
  ]
  if (manning.isAbandoned) return 'With no crew, she cannot steer or fire.'
  if (manning.shortAt === null || losses.length === 0) return usual
  if (!manning.isShortHanded)
    return manning.shortAt === 0
      ? usual
      : `${usual} With ${figure(manning.shortAt)} crew or fewer: ${losses.join(', ')}.`.trim()
  const now = [
    design.shortHanded === 'speed-and-weapons' ? 'moves at half speed (counted above)' : 'moves',
    ...(isArmed ? [`fires ${weapons.firing === 0 ? 'no weapon' : counted(weapons.firing, 'weapon')}`] : []),
  ]
  return `Short-handed, at ${figure(manning.shortAt)} crew or fewer: she ${listed(now)}.`
}

function officersText(people: State['people'], { crew }: Ship): string {
  const named = ROLES.flatMap((role) =>
    crew.berths
      .filter((berth) => berth.roles.includes(role))
      .map((berth) => `${spelledOut(role)} ${people[berth.personId]!.name}`),
  )
  const stock = named.length > 0 ? 'standard officers in any other role' : 'standard officers in every role'
  return sentence([named.join(', '), crew.stockOfficers ? stock : ''], '; ')
}

function refitsText(ship: Ship): string {
  return sentence(tallied(ship.fittings.map((fitting) => fittingName(ship, fitting))))
}

function defenceClauses(defences: readonly string[]): string[] {
  const isType = (defence: string): boolean => isDamageType(defence.toLowerCase())
  const types = defences.filter(isType)
  return [types.length > 0 ? `${listed(types)} damage` : '', ...defences.filter((defence) => !isType(defence))]
}

function defences({ immunities, conditionImmunities, resistances, vulnerabilities }: Design): Section[] {
  const isUsual = CREATURE_CONDITIONS.every((condition) => conditionImmunities.includes(condition))
  const others = conditionImmunities.filter((condition) => !CREATURE_CONDITIONS.includes(condition))
  return [
    {
      key: 'defences',
      label: 'Immune',
      text: sentence([...defenceClauses(immunities), conditionImmunities.join(', ')], '; '),
      ...(isUsual && {
        brief: sentence([...defenceClauses(immunities), listed(['a ship’s usual conditions', ...others])], '; '),
      }),
    },
    { key: 'defences', label: 'Resists', text: sentence(defenceClauses(resistances), '; ') },
    { key: 'defences', label: 'Vulnerable', text: sentence(defenceClauses(vulnerabilities), '; ') },
  ]
}

/** What the GM or a pack says of her modifications, unless one of its effects says the same. */
function descriptions(
  modifications: State['modifications'],
  { fittings }: Ship,
  rules: Rules,
): { name: string; text: string }[] {
  const kinds = new Map(fittings.map((fitting) => [fitting.modificationId, fitting]))
  return [...kinds.values()].flatMap(({ modificationId, name, effects }) => {
    const text = (isFromPack(modificationId) ? rules.modifications : modifications)[modificationId]?.text.trim()
    const isSaid = effects.some((effect) => effect.kind === 'trait' && effect.text.trim() === text)
    return text && !isSaid ? [{ name, text }] : []
  })
}

export function sectionsOf(
  { people, modifications }: Pick<State, 'people' | 'modifications'>,
  ship: Ship,
  figures: ShipFigures,
  rules: Rules,
): Section[] {
  const { actions, traits } = refittedTextBlocks(ship)
  const isShort = figures.manning.isShortHanded || figures.manning.isAbandoned
  const turn = (isBrief: boolean): string =>
    actions.length === 0 || isShort || figures.manning.actions !== null ? turnText(ship, figures, isBrief) : ''
  const sections: Section[] = [
    // A design with actions of its own says what she does; ours would contradict it.
    { key: 'turn', label: 'On her turn', text: turn(false), brief: turn(true) },
    ...actions.map(({ name, text }): Section => ({
      key: 'action',
      label: name || 'Actions',
      text: withoutHeading(name, text),
    })),
    ...shipActionsOf(ship).map((action): Section => ({
      key: 'action',
      label: action.name,
      text: actionWords(action),
      ...(action.recharge && { isUsed: action.wait > 0 }),
    })),
    ...[...traits, ...gainedTraits(ship), ...descriptions(modifications, ship, rules)].map(
      ({ name, text }): Section => ({
        key: 'trait',
        label: name || 'Trait',
        text: withoutHeading(name, text),
      }),
    ),
    { key: 'officers', label: 'Officers', text: officersText(people, ship), brief: '' },
    {
      key: 'crew',
      label: 'Crew',
      text: ship.crew.effects.map((effect) => `${toldName(effect)}: ${effectWords(effect)}.`).join(' '),
    },
    { key: 'refits', label: 'Modifications', text: refitsText(ship), brief: '' },
    ...defences({ ...ship.design, ...defencesOf(ship) }),
    { key: 'notes', label: 'Notes', text: ship.notes.trim() },
  ]
  // A trait may be no more than its name.
  return sections.filter(({ key, text }) => text !== '' || key === 'trait' || key === 'action')
}
