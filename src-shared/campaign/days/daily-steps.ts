import { restEveryone } from '../../fights/officers/rests'
import { doActivities } from '../../sea/voyages/activities'
import { withVoyageChecks, beginSailing } from '../../sea/voyages/daily'
import { sailTheDay } from '../../sea/voyages/headway'
import type { SailingDay } from '../../sea/voyages/sailing-day'
import { eachShip, type DailyStep } from '../../time/day'
import { ageEffects, endEffects, giveShoreLeave, holdTheCrew } from '../../time/steps/crew'
import { meetDues } from '../../time/steps/dues'
import { workOnJobs } from '../../time/steps/jobs'
import { recoverForADay } from '../../time/steps/modifications'
import { tradeForADay } from '../../time/steps/trade'
import { payUpkeep } from '../../time/steps/upkeep'
import { collectFares } from '../../time/steps/fares'
import { endHazardsInPort } from '../../sea/voyages/group-perils'

/** The steps of a day, from dawn to dusk. Each step is done for every ship before the next begins. */
export function dailySteps(): DailyStep[] {
  const underWay: SailingDay[] = []
  return [
    eachShip(ageEffects),
    eachShip(endHazardsInPort),
    restEveryone,
    (day) => void underWay.splice(0, Infinity, ...beginSailing(day)),
    eachShip(collectFares),
    eachShip(payUpkeep),
    eachShip(recoverForADay),
    workOnJobs,
    () => underWay.forEach(doActivities),
    eachShip(giveShoreLeave),
    eachShip(withVoyageChecks(underWay, holdTheCrew)),
    () => underWay.forEach(sailTheDay),
    eachShip(tradeForADay),
    meetDues,
    eachShip(endEffects),
  ]
}
