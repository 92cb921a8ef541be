import { earlyCampaign } from './stores/early-campaign'
import './no-eval'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/layout.css'
import './styles/controls.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { router } from './shell/router'
import { useCampaignFile } from './stores/campaign-file'
import { loadPreferences } from './stores/preferences'
import { useShelf } from './stores/shelf'
import { useToasts } from './stores/toasts'

const app = createApp(AppShell).use(createPinia())

function reportFault(error: unknown): void {
  console.error(error)
  useToasts().warn('Something went wrong on this screen. Nothing is lost: every change that you have seen is saved.')
}
app.config.errorHandler = reportFault
window.addEventListener('unhandledrejection', (event) => reportFault(event.reason))

await Promise.all([loadPreferences(), useCampaignFile().open(earlyCampaign)])
// It keeps itself stocked from here on.
useShelf()
app.use(router)
await router.isReady()
app.mount('#app')
