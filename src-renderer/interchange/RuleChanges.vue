<script setup lang="ts">
import type { Difference } from '@shared/ships/ship/differences'

defineProps<{ changes: readonly Difference[] }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">Rule</th>
        <th scope="col" class="figures">Now</th>
        <th scope="col" class="figures">Becomes</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ label, from, to }, place) in changes" :key="place">
        <th scope="row">{{ label }}</th>
        <td class="faded figures">{{ from }}</td>
        <td class="figures">
          <b>{{ to }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>
