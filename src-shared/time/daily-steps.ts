import { ageEffects, endEffects, giveShoreLeave, holdTheCrew, restPeople } from '../crew/daily'
import { payUpkeep } from '../crew/pay-upkeep'
import { restOfficers } from '../encounters/officers/rests'
import { tradeForADay } from '../managed/daily'
import { faceTheSea, sailOn, spendTheDay, withHerChecks } from '../voyages/daily'
import { meetDues } from './daily-dues'
import { workOnJobs } from './daily-jobs'
import { eachShip, type Step } from './day'

/** A day, from dawn to dusk. Each step is done for every ship before the next begins. */
export const DAILY_STEPS: readonly Step[] = [
  eachShip(ageEffects),
  restPeople,
  restOfficers,
  faceTheSea,
  eachShip(payUpkeep),
  workOnJobs,
  spendTheDay,
  eachShip(giveShoreLeave),
  eachShip(withHerChecks(holdTheCrew)),
  sailOn,
  eachShip(tradeForADay),
  meetDues,
  eachShip(endEffects),
]
