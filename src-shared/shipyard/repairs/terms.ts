import { formatMoney, type Copper } from '../../basics/money/money'
import { counted, figure, signed } from '../../basics/text/words'
import type { MethodId } from '../../records/repairs'
import { qualityNow } from '../../ships/crew/quality'
import { priceAt } from '../../ships/ports/ports'
import { damageOn } from '../../ships/ship/damage'
import { repairDc } from './shipwright'
import type { RepairWork } from './work'
import { berthRates } from './dockyard-bill'

function atThisPort({ port }: RepairWork, listed: Copper): string {
  const { price, why } = priceAt(port, listed)
  return why ? `${formatMoney(price)} (${formatMoney(listed)} × ${figure(port!.priceFactor)})` : formatMoney(price)
}

const aDay = (work: RepairWork): string => `${counted(work.method.perDay(work), work.method.unit)} a day`

const TERMS: Record<MethodId, (work: RepairWork) => string> = {
  dockyard(work) {
    const { pricePerHp, hpPerHour } = work.table.rules.repairs.dockyard
    return `${atThisPort(work, pricePerHp)} for each HP, at ${figure(hpPerHour)} HP an hour; ${aDay(work)}.`
  },
  'port-labour'(work) {
    const { pricePerHour, restore } = work.table.rules.repairs.portLabour
    return `${atThisPort(work, pricePerHour)} for each hour, which restores ${restore} HP; ${aDay(work)}.`
  },
  'sea-labour'(work) {
    const { pricePerHour, restore } = work.table.rules.repairs.seaLabour
    return `${formatMoney(pricePerHour)} for each hour, which restores ${restore} HP; ${aDay(work)}.`
  },
  shipwright(work) {
    const rules = work.table.rules.repairs.shipwright
    const { modifier, plainModifier, isProficient } = work.roller!
    const part = work.parts()[0]!
    const dc = repairDc(damageOn(work.ship, part), part.hp!, rules)
    const check = `${signed(modifier)}${isProficient ? '' : ' with disadvantage'} against DC ${dc} for the ${part.name} at its current HP`
    return `${check}. A success restores ${rules.restore} ${signed(plainModifier)} HP and a failure ${rules.patch}, using ${figure(rules.materialsPerHp)} material for each HP; ${aDay(work)}.`
  },
  bosun({ table: { rules }, ship, roller }) {
    const { dc, restore } = rules.repairs.bosun
    return `${signed(roller!.modifier)} against DC ${dc}, once a day. A success restores ${restore} ${signed(qualityNow(ship, rules).score)} (crew quality) HP to every damaged component.`
  },
  berth(work) {
    const { pricePerHp, hpPerDay } = berthRates(work.port, work.table.rules)
    return `${atThisPort(work, pricePerHp)} for each HP, at ${figure(hpPerDay)} HP a day in a port of this size.`
  },
  spell: (work) => `${work.table.rules.repairs.spell.restore} HP for each slot of level 2 or more; ${aDay(work)}.`,
}

/** The rates behind a quote, for this ship, here, with these people. */
export function repairRateWords(method: MethodId, work: RepairWork): string {
  return TERMS[method](work)
}
