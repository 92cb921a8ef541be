import { expect, test } from 'vitest'
import { inPrintedOrder } from '@main/print/type/direction'
import { runsIn, textWords } from '@main/print/type/runs'
import { imported, printed } from '../../support/printing'

const fromLeft = (line) =>
  inPrintedOrder(
    textWords(line).flatMap((word) => runsIn('body')(word)),
    'body',
  )
    .map(({ text }) => text)
    .filter((text) => text !== ' ')

test.each([
  ['שחף הים', ['הים', 'שחף']],
  ['שחף (הים) 12', ['1', '2', '(', 'הים', ')', 'שחף']],
  ['نجمة ١٢', ['١', '٢', 'نجمة']],
  ['Paid نجمة البحر 50 gp', ['Paid', 'البحر', 'نجمة', '5', '0', 'gp']],
])('%s is set in its reading order', (line, runs) => expect(fromLeft(line)).toEqual(runs))

test.each(['نجمة البحر', 'שחף הים'])('%s prints with no letter missing', async (name) => {
  expect((await printed(imported({ name }))).missing).toEqual([])
})
