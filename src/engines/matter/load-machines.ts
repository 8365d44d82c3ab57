/** Most scenes have no machines, so their code is not in the first picture's. It holds no state. */
export let machines: (typeof import('./machines') & typeof import('./joint-rows')) | undefined;

export async function loadMatterMachines(): Promise<void> {
  const [solver, rows] = await Promise.all([import('./machines'), import('./joint-rows')]);
  machines = { ...solver, ...rows };
}
