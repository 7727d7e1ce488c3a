import { resolve } from 'node:path';
import { readProject } from './project';

const usage = `Usage: module-kit build          Build the module in this folder into dist
       module-kit dev [DIR...]   Serve these modules, or this one, with hot reload in a running portal`;

const [command, ...folders] = process.argv.slice(2);

try {
  if (process.argv.includes('--help')) {
    console.log(usage);
  } else if (command === 'build') {
    await (await import('./build')).build(readProject(process.cwd()));
    console.log((await import('./summary')).describeBuild('dist'));
  } else if (command === 'dev') {
    const projects = (folders.length > 0 ? folders : ['.']).map((folder) =>
      readProject(resolve(folder)),
    );
    await (await import('./dev-server')).startDevServer(projects);
  } else {
    throw new Error(usage);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
