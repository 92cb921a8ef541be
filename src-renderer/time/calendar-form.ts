import { computed, ref, type ComputedRef, type Ref } from 'vue'
import type { CommandOf } from '@shared/campaign/commands'
import { previewOf } from '../stores/preview'
import { useCommandForm, type CommandForm } from '../ui/command-form'

interface CalendarForm extends CommandForm {
  changeDates: Ref<boolean>
  /** The calendar can be used only if past dates change, so the GM is asked. */
  asksAboutDates: ComputedRef<boolean>
}

/** A form that changes the calendar, with the GM's permission to change past dates when that is needed. */
export function useCalendarForm(command: () => CommandOf<'calendar.set'> | null): CalendarForm {
  const changeDates = ref(false)
  const asksAboutDates = computed(() => {
    const asked = command()
    return Boolean(asked && previewOf(asked).refusal && previewOf({ ...asked, changeDates: true }).outcome)
  })
  const form = useCommandForm(() => {
    const asked = command()
    return asked && { ...asked, changeDates: changeDates.value && asksAboutDates.value }
  })
  const submit: CommandForm['submit'] = () => form.submit().finally(() => (changeDates.value = false))
  return { ...form, submit, changeDates, asksAboutDates }
}
