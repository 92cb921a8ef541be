<script setup lang="ts">
import DuesPanel from './DuesPanel.vue'
</script>

<template>
  <DuesPanel
    title="Promises"
    kind="promise"
    empty="A bonus owed to the crew, or an owner who cannot pay yet. No money moves until it is settled."
  />
  <DuesPanel
    title="Loans"
    kind="loan"
    empty="Interest and instalments are run as days pass. A loan can start with a balance outstanding."
  />
  <DuesPanel
    title="Recurring costs and income"
    kind="recurring"
    empty="Berthing fees, a guild's dues, a patron's stipend: booked as days pass."
  />
</template>
