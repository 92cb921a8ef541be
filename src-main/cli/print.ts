import { checked } from '@shared/campaign/faults'
import { refuse } from '@shared/campaign/refusal'
import { missingWarning } from '@shared/print/printed'
import { PrintRequest } from '@shared/print/request'
import { counted } from '@shared/text/words'
import { writeOutput } from '../files/write-output'
import { print } from '../print/print'
import { readCampaign } from './campaigns'
import { say, warn } from './output'

interface Flags {
  output?: string
  layout?: string
  paper?: string
  ship?: string[]
  fleet?: string
  players?: boolean
}

export async function run(path: string, { output, ship, ...options }: Flags): Promise<void> {
  if (!output) refuse('Say where the PDF goes, with "-o OUT.pdf".')
  const request = checked(PrintRequest, { ...options, ships: ship }, 'print')
  const { pdf, cards, pages, missing } = await print((await readCampaign(path)).state, request)
  await writeOutput(output, pdf)
  if (missing.length > 0) warn(missingWarning(missing))
  say(`Printed ${counted(cards, 'card')} on ${counted(pages, 'page')} to ${output}.`)
}
