import { expect, test } from 'vitest';
import { readSourceFiles, sourcesInFiles } from './source-files';

function chosenFolder(files) {
  return sourcesInFiles(
    Object.entries(files).map(([path, content]) =>
      Object.assign(new File([content as string], path.split('/').at(-1)!), {
        webkitRelativePath: `game/${path}`,
      }),
    ),
  );
}

test('a folder is read without what git ignores', async () => {
  const read = await readSourceFiles(
    chosenFolder({
      '.gitignore': '\uFEFFout/\r\n*.gen.js\r\n/old.js\r\n',
      'old.js': '',
      'out/bundle.js': '',
      'node_modules/lib/index.js': '',
      'src/.gitignore': '!bits.gen.js',
      'src/bits.gen.js': '',
      'src/level.gen.js': '',
      'src/old.js': '',
    }),
  );
  expect(read.map(({ path }) => path)).toEqual(['src/bits.gen.js', 'src/old.js']);
});

test('a comment in a legacy code page does not cost the file', async () => {
  const bytes = Buffer.from('// für\nint WALL = 1;', 'latin1');
  const [{ text }] = await readSourceFiles(chosenFolder({ 'Bits.java': bytes }));
  expect(text).toContain('\nint WALL = 1;');
});
