import { abilityModifier } from '../../../basics/dice/abilities'
import { signed } from '../../../basics/text/words'
import { SPEEDS, type CreatureTrait } from '../../../records/creatures'
import { ABILITIES, SIZES, type Ability } from '../../../records/designs'
import { activitiesOf, damagesOf, hasAttack } from '../foundry/attack'
import { fieldAt, firstSet, systemOf, wholeFeet } from '../foundry/fields'
import { SIZE_CODES, traitWords } from '../foundry/particulars'
import { plainField } from '../foundry/text'
import { fieldsOf, itemsOf, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { attackIn } from './attack'
import { proficiencyAt, ratingIn, type GivenCreature } from './creature'

/** Foundry stores the parts of each bonus, and adds them up when it shows the sheet. */
interface Bonuses {
  of(ability: Ability): number
  proficiency: number
}

const numberIn = (given: unknown): number => Number(wordsOf(given).replaceAll(' ', '')) || 0
const abilityIn = (given: unknown): Ability | undefined => ABILITIES.find((key) => key === given)

function attackSentence(item: Loose, bonuses: Bonuses, spellcasting: Ability | undefined): string {
  const system = systemOf(item)
  const activity = activitiesOf(system).find(({ type }) => type === 'attack')
  const attack = fieldsOf(activity?.attack ?? system.attack)
  const kind = wordsOf(firstSet(fieldAt(attack, 'type.value'), system.actionType, fieldAt(system, 'type.value')))
  const isRanged = /^r|R$/.test(kind)
  const isFinesse = itemsOf(system.properties).includes('fin') || fieldAt(system, 'properties.fin') === true
  const chosen = firstSet(attack.ability, system.ability)
  const isSpell = chosen === 'spellcasting' || /sak$/.test(kind) || fieldAt(attack, 'type.classification') === 'spell'
  const ability =
    abilityIn(chosen) ??
    (isSpell ? spellcasting : undefined) ??
    (isRanged || (isFinesse && bonuses.of('dex') > bonuses.of('str')) ? 'dex' : 'str')
  const mod = chosen === 'none' ? 0 : bonuses.of(ability)
  const magic = numberIn(system.magicalBonus)
  const isProficient = system.proficient !== false && system.proficient !== 0
  const toHit =
    numberIn(attack.bonus ?? system.attackBonus) +
    (attack.flat === true ? 0 : mod + magic + (isProficient ? bonuses.proficiency : 0))
  const addsMod = activity !== undefined && item.type === 'weapon' && fieldAt(activity, 'damage.includeBase') !== false
  const damage = damagesOf(system).map(({ formula, type }, place) => {
    const hasMod = formula.includes('@mod') || (place === 0 && addsMod && formula.includes('d'))
    const bonus = (hasMod ? mod : 0) + (place === 0 ? magic : 0)
    return `${formula.replace(/ ?\+ ?@mod\b/, '')}${bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus}`} ${type} damage`
  })
  const range = fieldsOf(fieldAt(activity, 'range.override') === true ? activity!.range : system.range)
  const [reach, near, far] = [range.reach, range.value, range.long].map((one) =>
    wordsOf(wholeFeet(firstSet(one), range.units)),
  )
  const ranges = [
    !isRanged && `reach ${reach || (!far && near) || 5} ft.`,
    (isRanged || far) && near && `range ${near}${far && `/${far}`} ft.`,
  ]
  return `${signed(toHit)} to hit, ${ranges.filter(Boolean).join(' or ')} Hit: ${damage.join(' plus ')}`
}

/** Fills in the references that Foundry would: other items' names, and a save's DC and range. */
function wordsOfItem(item: Loose, items: Map<string, string>, bonuses: Bonuses, notes: Notes): string {
  const system = systemOf(item)
  const activity = activitiesOf(system).find(({ type }) => type === 'save') ?? activitiesOf(system)[0]
  const dc = fieldsOf(fieldAt(activity, 'save.dc'))
  const byAbility = abilityIn(dc.calculation)
  const looked: Record<string, unknown> = {
    'save.dc.value': byAbility ? 8 + bonuses.proficiency + bonuses.of(byAbility) : dc.formula,
  }
  const html = wordsOf(fieldAt(system, 'description.value'))
    .replace(/\[\[\/item \.(\w{1,40})\]\](?!\{)/g, (_, id: string) => items.get(id) ?? '')
    .replace(/\[\[lookup @([\w.]{1,60})[^[\]]{0,80}\]\](?!\{)/g, (_, path: string) =>
      wordsOf(looked[path] ?? fieldAt(activity, path)),
    )
    .replace(/\[\[\/(?:attack|damage)(?: average| extended)*\]\]/g, (command) =>
      hasAttack(system) || command.includes('attack')
        ? ''
        : damagesOf(system)
            .map(({ formula, type }) => `${formula} ${type}`)
            .join(' plus '),
    )
  return plainField(wordsOf(item.name), html, [], notes)
}

function kindOf(system: Loose): CreatureTrait['kind'] {
  const use = wordsOf(fieldAt(activitiesOf(system)[0], 'activation.type') ?? fieldAt(system, 'activation.type'))
  return (['action', 'bonus', 'reaction', 'legendary'] as const).find((kind) => kind === use) ?? 'trait'
}

/** Without a stored AC, it comes from the armour that is worn. */
function armourClass(ac: Loose, items: Loose[], dexterity: number): unknown {
  if (ac.calc !== 'default') return ac.calc === 'flat' || ac.calc === 'natural' ? ac.flat : firstSet(ac.value, ac.flat)
  const worn = items
    .map(systemOf)
    .filter(({ equipped, armor }) => equipped === true && numberIn(fieldsOf(armor).value) > 0)
  const typeOf = (one: Loose): unknown => fieldAt(one, 'type.value') ?? fieldAt(one, 'armor.type')
  const [body, shield] = [worn.find((one) => typeOf(one) !== 'shield'), worn.find((one) => typeOf(one) === 'shield')]
  const { value = 10, dex } = fieldsOf(body?.armor)
  const added = body && typeOf(body) === 'heavy' ? 0 : Math.min(dexterity, numberIn(firstSet(dex) ?? 99))
  return numberIn(value) + added + numberIn(fieldAt(shield, 'armor.value'))
}

export function foundryCreature(actor: Loose, notes: Notes): GivenCreature {
  const system = systemOf(actor)
  const at = (path: string): unknown => fieldAt(system, path)
  const bonuses: Bonuses = {
    of: (ability) => abilityModifier(numberIn(at(`abilities.${ability}.value`) ?? 10)),
    proficiency: proficiencyAt(ratingIn(at('details.cr'))),
  }
  const items = itemsOf(actor.items).map(fieldsOf)
  const names = new Map(items.map(({ _id, name }) => [wordsOf(_id), wordsOf(name)]))
  const entries = items
    .filter(({ type }) => type === 'weapon' || type === 'feat')
    .map((item): CreatureTrait => {
      const [name, text] = [wordsOf(item.name), wordsOfItem(item, names, bonuses, notes)]
      if (!hasAttack(systemOf(item)) || attackIn('Attack', text)) return { kind: kindOf(systemOf(item)), name, text }
      const sentence = attackSentence(item, bonuses, abilityIn(at('attributes.spellcasting')))
      notes.add('read', name, sentence, 'Worked out from its abilities and CR')
      return { kind: 'action', name, text: `${sentence}. ${text.replace(/^[.,\s]*(?:and )?/, '')}` }
    })
  const spells = items.filter(({ type }) => type === 'spell').map(({ name }) => wordsOf(name))
  const defence = (key: string): string =>
    traitWords(at(`traits.${key}`))
      .map(wordsOf)
      .join(';')
  const initiative = wordsOf(at('attributes.init.bonus'))
  return {
    name: wordsOf(actor.name),
    size: SIZES.find((size) => SIZE_CODES[size] === at('traits.size')) ?? '',
    type: wordsOf(firstSet(at('details.type.value'), at('details.type'))),
    ac: armourClass(fieldsOf(at('attributes.ac')), items, bonuses.of('dex')),
    hp: firstSet(at('attributes.hp.max'), at('attributes.hp.value')),
    cr: at('details.cr'),
    initiative:
      bonuses.of('dex') +
      (initiative.includes('@prof') ? bonuses.proficiency * (initiative.includes('2') ? 2 : 1) : numberIn(initiative)),
    speeds: Object.fromEntries(
      SPEEDS.map((way) => [
        way,
        wholeFeet(firstSet(at(`attributes.movement.${way}`)), at('attributes.movement.units')),
      ]),
    ),
    abilities: Object.fromEntries(ABILITIES.map((key) => [key, at(`abilities.${key}.value`)])),
    saves: Object.fromEntries(
      ABILITIES.map((key) => [
        key,
        bonuses.of(key) + Math.floor(numberIn(at(`abilities.${key}.proficient`)) * bonuses.proficiency),
      ]),
    ),
    ...{
      immunities: defence('di'),
      resistances: defence('dr'),
      vulnerabilities: defence('dv'),
      conditionImmunities: defence('ci'),
    },
    entries: spells.length > 0 ? [...entries, { kind: 'trait', name: 'Spells', text: spells.join(', ') }] : entries,
  }
}
