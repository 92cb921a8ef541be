import { edgeOf } from '../../basics/dice/roll'
import { formatMoney } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { crewRoll, moraleBonus, qualityNow, shiftScore } from '../../ships/crew/quality'
import { rollerWords, bestOf } from '../../ships/crew/skills'
import { dailyUpkeep, ratesOf } from '../../ships/crew/upkeep'
import { earn } from '../../ships/ledger/accounts'
import { damagedParts, isWrecked } from '../../ships/ship/damage'
import { visibilityIn } from '../../ships/weather/weather'
import { beginWork, totalOf } from '../../shipyard/repairs/work'
import type { Tally } from '../../time/day'
import { instrumentFor } from './instruments'
import { ACTIVITY_SKILLS, bestAtActivity, handsAboard, rollerFor, type Hand } from './orders'
import { dayKey, tell, write, type SailingDay } from './sailing-day'
import { say } from '../../basics/text/say'
import { shipModifier } from '../../ships/ship/abilities'

const HEARTENED: Tally = (total) => `Raising morale at sea improved the crew's quality by ${total}.`
const MENDED: Tally = (total) => `Repairs at sea restored ${figure(total)} HP.`
const FORAGED: Tally = (total) => `Foraging saved ${formatMoney(total)} of food.`

type Chore = (sailing: SailingDay, ship: Ship, hands: readonly Hand[]) => void

const raiseMorale: Chore = (sailing, ship, hands) => {
  const { routine: table } = sailing
  const { upTo, dc, gain } = table.rules.sailing.raiseMorale
  const officer =
    qualityNow(ship, table.rules).score <= upTo &&
    ship.crew.hands > 0 &&
    bestAtActivity('raise-morale', hands, table.rules)
  if (!officer) return
  const name = rollerWords(officer)
  const modifier = officer.modifier + moraleBonus(ship, table.rules)
  const purpose = `${name} tries to raise morale aboard ${ship.name}`
  if (!rollCheck(table, { name: 'morale', purpose, modifier, dc }).success) return
  const risen = shiftScore(ship, 'quality', gain, table.rules)
  write(sailing, ship, say`${name} cheers up the crew, and quality rises by ${risen}.`)
  sailing.day.count(ship, HEARTENED, risen)
}

/** The bosun's repair is once a day, so a ship that has it as a job does not get it again. */
const repair: Chore = (sailing, ship, hands) => {
  const { routine: table, day } = sailing
  const mender = damagedParts(ship).length > 0 && bestAtActivity('repair', hands, table.rules)
  if (!mender || ship.repairJobs.some(({ method }) => method === 'bosun')) return
  const work = beginWork(day.state, ship, { method: 'bosun', componentId: null, byId: null }, table, mender)
  work.attempt()
  const hp = totalOf(work.bill, 'hp')
  if (hp === 0) return
  write(sailing, ship, say`${rollerWords(mender)} repairs ${figure(hp)} HP.`)
  day.count(ship, MENDED, hp)
}

const forage: Chore = (sailing, ship, hands) => {
  const { routine: table, day } = sailing
  const { dc, feeds } = table.rules.sailing.forage
  let hungry = ship.crew.hands
  for (const hand of hands) {
    if (hand.activity !== 'forage' || hungry === 0) continue
    const forager = rollerFor(hand, ACTIVITY_SKILLS.forage, table.rules)
    const name = rollerWords(forager)
    const { total, success } = rollCheck(table, {
      name: 'forage',
      purpose: `${name} forages`,
      modifier: forager.modifier,
      dc,
    })
    if (!success) continue
    const caught = table.roll({ name: 'catch', dice: feeds, purpose: `Sailors fed by ${forager.name}'s catch` })
    const fed = Math.min(hungry, Math.max(1, caught + total - dc))
    hungry -= fed
    write(sailing, ship, say`${name} catches enough to feed ${counted(fed, 'sailor')}.`)
    if (dailyUpkeep(day.state, ship, table.rules).food === 0) continue
    const saved = fed * ratesOf(ship, table.rules).food
    earn(ship, table, saved, 'forage', 'Food saved by foraging')
    day.count(ship, FORAGED, saved)
  }
}

const steal: Chore = (sailing, ship, hands) => {
  const { routine: table, entry } = sailing
  if (!hands.some(({ activity }) => activity === 'stealth')) return
  if (!entry.weather || !visibilityIn(entry.weather, table.rules).isPoor) return
  const dexterity = shipModifier(ship, 'dex')
  if (dexterity === null) return write(sailing, ship, 'She cannot hide, because her Dexterity is 0.')
  const { score, edge } = crewRoll(ship, table.rules)
  const modifier = dexterity + score
  const { total } = rollCheck(table, {
    name: 'stealth',
    purpose: `${ship.name} hides in the rain or fog`,
    modifier,
    edge,
  })
  write(sailing, ship, `She hides in the rain or fog, with a Stealth of ${total}.`)
}

/** One navigator checks for all the ships. If nobody navigates, they get lost. */
function holdCourse(sailing: SailingDay, dc: number, crews: readonly (readonly [Ship, Hand[]])[]): void {
  const { aloud: table } = sailing
  const atWork = crews.map(([, hands]) => bestAtActivity('navigate', hands, table.rules))
  const navigator = bestOf(atWork.filter((one) => one !== null))
  if (navigator) {
    const name = rollerWords(navigator)
    const instrument = instrumentFor(crews[atWork.indexOf(navigator)]![0], navigator, sailing.entry.weather)
    const purpose = `${name} tries to stay on course${instrument ? `, using the ${instrument}` : ''}`
    const check = {
      name: 'navigate',
      purpose,
      modifier: navigator.modifier,
      dc,
      edge: edgeOf(instrument !== null, false),
    }
    if (rollCheck(table, check).success) return write(sailing, null, say`${name} keeps her on course.`)
  }
  const hasMap = crews.some(([, hands]) => hands.some(({ activity }) => activity === 'map'))
  const { distancePercent, mappedPercent } = table.rules.sailing.lost
  sailing.headway = Math.min(sailing.headway, (hasMap ? mappedPercent : distancePercent) / 100)
  tell(
    sailing,
    null,
    hasMap ? 'She gets lost, but the map helps her find the route again.' : 'She gets lost.',
    'caution',
  )
}

/** The people who are not busy with a hazard, an event or a job. Nobody works during a mutiny. */
export function freeHands({ day }: SailingDay, ship: Ship): Hand[] {
  if (ship.crew.isMutinous || isWrecked(ship)) return []
  const hands = handsAboard(day.state, ship, day.table.rules)
  return day.labour.size === 0 ? hands : hands.filter(({ person, role }) => !day.labour.has(dayKey(ship, person, role)))
}

export function doActivities(sailing: SailingDay): void {
  if (sailing.checks === 'skipped' || !isOn(sailing.routine.rules, 'activities')) return
  const crews = sailing.ships.map((ship) => [ship, freeHands(sailing, ship)] as const)
  const { hazard, lostDc } = sailing.troubles
  if (lostDc !== null && !hazard) holdCourse(sailing, lostDc, crews)
  for (const [ship, hands] of crews)
    for (const chore of [raiseMorale, repair, forage, steal]) chore(sailing, ship, hands)
}
