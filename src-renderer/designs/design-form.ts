import { checked } from '@shared/basics/checked'
import { formatMoney } from '@shared/basics/money/money'
import { readMoney } from '@shared/basics/money/read-money'
import { attempt, type Result } from '@shared/basics/refusal'
import { Design } from '@shared/records/designs'
import { unproxied } from '../stores/bridge'
import { refusalWords } from '../stores/refusal-words'

/** What `DesignFields` edits. The price stays text while it is typed. */
export interface DesignForm {
  design: Design
  price: string
}

export function formOf(design: Design): DesignForm {
  return { design: unproxied(design), price: design.price === null ? '' : formatMoney(design.price) }
}

export function designIn(form: DesignForm): Result<Design> {
  const result = attempt(() => {
    const { design, price } = unproxied(form)
    const name = design.name.trim() || 'New design'
    return checked(Design, { ...design, name, price: price.trim() ? readMoney(price) : null })
  })
  return result.ok ? result : { ok: false, message: refusalWords(result) }
}
