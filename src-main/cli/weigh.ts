import { freeze } from 'immer'
import { refuse } from '@shared/basics/refusal'
import { percentWords } from '@shared/basics/text/measures'
import { figure } from '@shared/basics/text/words'
import { fightOf, findEncounter } from '@shared/fights/encounters/fight'
import { closingOf } from '@shared/fights/odds/closing'
import { weigh } from '@shared/fights/odds/odds'
import { stateForWeighing } from '@shared/fights/odds/stage'
import { weighingFault } from '@shared/fights/odds/taking-part'
import { ENDINGS } from '@shared/fights/odds/trial'
import { billWords, closingRows, ENDING_WORDS, LEFT_OUT, lengthWords } from '@shared/fights/odds/words'
import { readCampaign } from './campaigns'
import { say, sayJson } from './output'

export async function run(
  path: string,
  name: string,
  { latecomers = false, json }: { latecomers?: boolean; json?: boolean },
): Promise<void> {
  const { state } = await readCampaign(path)
  const encounter = findEncounter(state, name)
  const fault = weighingFault(fightOf(state, encounter), latecomers)
  if (fault) refuse(fault)
  const small = freeze(stateForWeighing(state, encounter), true)
  const odds = [...weigh(small, latecomers)].at(-1)!()
  const chase = closingOf(small)
  if (json) return sayJson({ ...odds, chase })
  const [length, bill] = [lengthWords(odds.rounds), billWords(odds.bill)]
  const lines = [
    `${encounter.name}, fought ${figure(odds.trials)} times`,
    ...ENDINGS.filter((ending) => odds.endings[ending] > 0).map(
      (ending) => `  ${ENDING_WORDS[ending]}: ${percentWords(odds.endings[ending])}`,
    ),
    `  Length: ${length.usual}; ${length.range}`,
    `  The party's repair bill: ${bill.usual}; ${bill.range}`,
    `  The party loses a ship (wrecked or captured): ${percentWords(odds.shipLost)}`,
    ...(chase?.marks.length
      ? [`${chase.ours} and ${chase.theirs}`, ...closingRows(chase).map((row) => `  ${row.join(': ')}`)]
      : []),
    `Not included: ${LEFT_OUT}`,
  ]
  say(lines.join('\n'))
}
