import type { Project } from './project';

export async function serveForDevelopment(_projects: Project[]): Promise<void> {}
