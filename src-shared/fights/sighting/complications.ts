import { freeName } from '../../basics/lookup'
import { feet } from '../../basics/text/measures'
import { figure, listed } from '../../basics/text/words'
import { Creature, NERVE, type Combatant, type FightEffect } from '../../records/encounters'
import type { ChaseComplication } from '../../rulebooks/encounters'
import { requireOn } from '../../rulebooks/rules'
import { addEffect, endEffect } from '../encounters/effects'
import { named, requireShip, type Play } from '../encounters/fight'
import { fallWords, hurt } from '../encounters/harm'
import { bandEdges } from '../encounters/ranges'
import { rollFor } from '../encounters/rolls'
import { manoeuvreCheck, swing } from '../helm/sail'
import { place } from '../prepare/place'
import { enlist, takePlace } from '../turns/roster'

/** These stats are our own. They are used until the GM enters those of another monster. */
const LURKER = { size: 'Huge', ac: 14, hp: 100 } as const
const LURKERS_BITE = { toHit: 7, damage: '3d10+4', damageType: 'piercing', reach: 10, times: 1 } as const

function summon(play: Play, quarry: Combatant): string {
  const monster = enlist(
    play,
    Creature.parse({ kind: 'monster', name: freeName(named(play), 'Sea monster'), ...LURKER, attacks: [LURKERS_BITE] }),
    'enemy',
  )
  Object.assign(monster, { speed: 50, heading: quarry.heading, yieldsAt: NERVE })
  place(play, monster, quarry, quarry.heading + 135, bandEdges(play.rules).at(-1)!)
  if (play.encounter.stage === 'fight') takePlace(play, monster)
  return 'it joins the chase'
}

function suffer(
  play: Play,
  one: Combatant,
  trouble: ChaseComplication,
  natural: number,
  hinder: (kind: FightEffect['kind'], far?: number) => void,
): string[] {
  const harms: string[] = []
  if (trouble.slows) {
    hinder(trouble.slows === 'stop' ? 'stalled' : 'halved')
    if (trouble.slows === 'stop') one.velocity = 0
    harms.push(trouble.slows === 'stop' ? 'stopped' : 'lost half her speed')
  }
  if (trouble.feetLost) {
    hinder('slowed', trouble.feetLost)
    harms.push(`lost ${feet(trouble.feetLost)} of speed`)
  }
  if (trouble.swings) harms.push(swing(play, one, natural))
  if (trouble.damage) {
    const amount = Math.max(0, play.table.roll({ name: 'damage', dice: trouble.damage, purpose: trouble.name }))
    harms.push(
      `took ${figure(hurt(play, one, null, { amount, type: trouble.damageType }))} ${trouble.damageType} damage`,
    )
  }
  if (trouble.visibility !== undefined) {
    addEffect(play, { kind: 'fogbound', onId: one.id, feet: trouble.visibility })
    harms.push(`can see ${feet(trouble.visibility)} at most`)
  }
  return harms
}

/** A roll on the table of chase complications. Lost speed is lost for her next move, and fog lasts until her next roll. */
export function complicate(play: Play, one: Combatant): string {
  requireOn(play.rules, 'chases', 'A chase complication')
  const ship = requireShip(play, one, 'meet a complication')
  const { complicationDie: dice, complications } = play.rules.encounters
  endEffect(play, one, 'fogbound')
  const trouble =
    complications[play.table.roll({ name: 'complication', dice, purpose: `Chase complication for ${ship.name}` }) - 1]
  if (!trouble) return `${ship.name} met no complication.`
  const met = `${ship.name} met ${trouble.name.toLowerCase()}`
  if (!trouble.check) return `${met}: ${summon(play, one)}.`

  const isToMove = play.encounter.turnId === one.id && !one.spent.hasMoved
  const hinder = (kind: FightEffect['kind'], far = 0): void =>
    addEffect(play, { kind, onId: one.id, feet: far, until: { id: one.id, at: isToMove ? 'end' : 'next-end' } })
  if (trouble.alwaysHalves) hinder('halved')
  const { dc, ...skill } = trouble.check
  const { success, natural } = rollFor(play.table, {
    ...manoeuvreCheck(play, one, ship, `with ${skill.proficiency}`, undefined, skill),
    dc,
  })
  if (success) return `${met}, and got through${trouble.alwaysHalves ? ' at half speed' : ''}.`
  return `${met}: she ${listed(suffer(play, one, trouble, natural, hinder)) || 'took no damage'}.${fallWords(play, one)}`
}
