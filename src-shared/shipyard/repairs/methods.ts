import { formatMoney, scaled, type Copper } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { capitalised, figure, signed } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Skill } from '../../records/proficiencies'
import type { MethodId } from '../../records/repairs'
import { materialAboard, materialPrice, useWhatMaterialThereIs } from '../../ships/cargo/materials'
import { canCast, requireManacite } from '../../ships/crew/manacite'
import { qualityNow } from '../../ships/crew/quality'
import { officerFor, peopleAboard, rollerOf } from '../../ships/crew/skills'
import { labourHoursOf, priceAt } from '../../ships/ports/ports'
import { damageOn, isWrecked } from '../../ships/ship/damage'
import { berthRates, dockyardPrice } from './dockyard-bill'
import { repairDc, shipwrightCheck, shipwrightFor } from './shipwright'
import type { Method, RepairWork } from './work'

const BOSUN: Skill = { ability: 'str', proficiency: "carpenter's tools" }

/** At least 1, so that no house rule can make a repair go on for ever. */
function rollHp({ table }: RepairWork, name: 'restore' | 'patch', dice: string, purpose: string, bonus = 0): number {
  return Math.max(
    1,
    table.roll({ name, dice, purpose: bonus === 0 ? purpose : `${purpose} (${signed(bonus)})` }) + bonus,
  )
}

/** A whole hour is paid for, even if it restores less than it might. */
function anHoursLabour(work: RepairWork, dice: string, cost: Copper): void {
  const part = work.parts()[0]!
  work.mend(part, rollHp(work, 'restore', dice, `An hour's labour on ${work.ship.name}'s ${part.name}`), { cost })
}

/** Repairs up to so many HP, component by component, and charges only for those. */
function payByHp(work: RepairWork, most: number, price: Copper): void {
  let left = most
  for (const part of work.parts()) {
    const hp = Math.min(left, damageOn(work.ship, part))
    work.mend(part, hp, { cost: hp * price })
    if ((left -= hp) === 0) return
  }
}

const portHours = ({ table, port }: RepairWork): number => labourHoursOf(port!, table.rules)

const dockyard: Method = {
  name: 'Dockyard',
  procedure: 'dockyards',
  unit: 'labour hour',
  inPortFor: 'a dockyard',
  usesPortLabour: true,
  perDay: portHours,
  attempt(work) {
    const { rules } = work.table
    payByHp(work, rules.repairs.dockyard.hpPerHour, dockyardPrice(1, work.port, rules))
  },
}

const berth: Method = {
  name: 'Berth',
  procedure: 'berth-repairs',
  unit: 'day',
  inPortFor: 'repair at a berth',
  perDay: () => 1,
  attempt(work) {
    const { hpPerDay, pricePerHp } = berthRates(work.port, work.table.rules)
    payByHp(work, hpPerDay, priceAt(work.port, pricePerHp).price)
  },
}

const portLabour: Method = {
  name: 'Port labour',
  procedure: 'hourly-repairs',
  unit: 'labour hour',
  inPortFor: 'port labour',
  usesPortLabour: true,
  perDay: portHours,
  attempt(work) {
    const { pricePerHour, restore } = work.table.rules.repairs.portLabour
    anHoursLabour(work, restore, scaled(pricePerHour, work.port!.priceFactor))
  },
}

const seaLabour: Method = {
  name: 'Labour at sea',
  procedure: 'hourly-repairs',
  unit: 'hour',
  perDay: ({ table }) => table.rules.repairs.seaLabour.hoursPerDay,
  attempt(work) {
    const { pricePerHour, restore } = work.table.rules.repairs.seaLabour
    anHoursLabour(work, restore, pricePerHour)
  },
}

const shipwright: Method = {
  name: 'Shipwright',
  procedure: 'shipwrights',
  unit: 'check',
  roller: shipwrightFor,
  perDay: ({ table }) => table.rules.repairs.shipwright.checksPerDay,
  hoursEach: (rules) => rules.repairs.shipwright.hours,
  attempt(work) {
    const { ship, table } = work
    const roller = work.roller!
    const rules = table.rules.repairs.shipwright
    const part = work.parts()[0]!
    const missing = damageOn(ship, part)
    const covered = rules.materialsPerHp === 0 ? Infinity : Math.floor(materialAboard(ship) / rules.materialsPerHp)
    const patch = (): number => Math.min(missing, rollHp(work, 'patch', rules.patch, `A patch on the ${part.name}`))
    let hp: number
    let cost = 0
    if (shipwrightCheck(table, roller, `${ship.name}'s ${part.name}`, repairDc(missing, part.hp!, rules))) {
      hp = Math.min(
        missing,
        rollHp(work, 'restore', rules.restore, `HP restored to the ${part.name}`, roller.plainModifier),
      )
      if (hp > covered && work.buysMaterial) {
        const bought = hp * rules.materialsPerHp - materialAboard(ship)
        cost = materialPrice(work.port, table.rules, bought)
        table.note(`That takes ${figure(bought)} more material, bought for ${formatMoney(cost)}.`)
      } else if (hp > covered) {
        table.note(
          covered === 0 || rules.isPatchWhenShort
            ? `With ${covered === 0 ? 'no' : 'too little'} material, it is only a patch.`
            : `The material aboard covers only ${figure(covered)} of those ${figure(hp)} HP.`,
        )
        hp = Math.max(rules.isPatchWhenShort ? 0 : covered, patch())
      }
    } else hp = patch()
    work.mend(part, hp, { cost, materials: useWhatMaterialThereIs(ship, table.rules, hp * rules.materialsPerHp) })
  },
}

const bosun: Method = {
  name: 'Bosun',
  procedure: 'bosun-repairs',
  unit: 'day',
  triesOnce: true,
  canMend: (ship, part) => part.kind !== 'hull' || !isWrecked(ship),
  roller: (state, ship, rules, named) =>
    (named ? rollerOf(named, BOSUN) : officerFor(state, ship, 'bosun', BOSUN, rules)) ??
    refuse(`${ship.name} has no bosun. Appoint one, or give her standard officers.`),
  perDay: () => 1,
  attempt(work) {
    const { ship, table } = work
    const { name, modifier } = work.roller!
    const { dc, restore } = table.rules.repairs.bosun
    const { success } = rollCheck(table, {
      name: 'check',
      purpose: `${capitalised(name)} leads a day of repairs on ${ship.name}`,
      modifier,
      dc,
    })
    if (!success) return work.mend(work.parts()[0]!, 0)
    const hp = rollHp(
      work,
      'restore',
      restore,
      'HP restored to every damaged component',
      qualityNow(ship, table.rules).score,
    )
    for (const part of work.allParts()) work.mend(part, hp)
  },
}

const spell: Method = {
  name: 'Spell',
  procedure: 'spell-repairs',
  unit: 'slot',
  roller(state, ship, rules, named) {
    const able = peopleAboard(state, ship).filter((person) => canCast(ship, person, rules))
    const caster =
      named ??
      able
        .toSorted((a, b) => b.spellSlots - a.spellSlots)
        .find(({ spellSlots, hasOtherSource }) => spellSlots > 0 || hasOtherSource)
    requireManacite(ship, caster, rules)
    return caster ? rollerOf(caster, { ability: 'int', proficiency: 'arcana' }) : null
  },
  perDay: ({ roller }) => roller?.person?.spellSlots ?? 0,
  hoursEach: (rules) => rules.repairs.spell.minutes / 60,
  attempt(work) {
    const part = work.parts()[0]!
    work.mend(
      part,
      rollHp(
        work,
        'restore',
        work.table.rules.repairs.spell.restore,
        `A slot spent on ${work.ship.name}'s ${part.name}`,
      ),
    )
  },
}

export const METHODS: Record<MethodId, Method> = {
  dockyard,
  'port-labour': portLabour,
  'sea-labour': seaLabour,
  shipwright,
  bosun,
  spell,
  berth,
}
