import { SearchX } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { attempt } from '../../browser/notices';
import { type Example, EXAMPLES } from '../../scene/examples/catalogue';
import { Dialog } from '../kit/Dialog';
import { EmptyState } from '../kit/EmptyState';
import { SearchField } from '../kit/SearchField';
import { Tabs } from '../kit/Tabs';
import { InspectButton } from '../live/InspectButton';
import { useEditor } from '../page-context';
import { ExampleCard } from './ExampleCard';
import styles from './ExamplesDialog.module.css';
import { openExample } from './open-example';
import { searchExamples } from './search';

const ALL = 'All';
const TABS = [ALL, ...new Set(EXAMPLES.map(({ topic }) => topic))];

/** It outlives the dialog, for someone who works through one topic. */
const tabStore = createStore(() => ({ chosen: ALL }));

interface SectionsProps {
  readonly examples: readonly Example[];
  readonly headingOf: (example: Example) => string;
  readonly onOpen: (example: Example) => void;
}

function Sections({ examples, headingOf, onOpen }: SectionsProps): ReactNode {
  return [...new Set(examples.map(headingOf))].map((heading) => (
    <section key={heading} className={styles.topic}>
      {heading && <h3>{heading}</h3>}
      <div className={styles.cards}>
        {examples
          .filter((example) => headingOf(example) === heading)
          .map((example) => (
            <ExampleCard key={example.name} example={example} onOpen={onOpen} />
          ))}
      </div>
    </section>
  ));
}

export function ExamplesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const panel = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const { chosen } = useStore(tabStore);
  const searching = search.trim() !== '';
  const tab = searching ? ALL : chosen;
  const shown = searchExamples(EXAMPLES, search).filter(({ topic }) => [ALL, topic].includes(tab));

  function show(text: string, topic: string): void {
    setSearch(text);
    tabStore.setState({ chosen: topic });
    panel.current!.scrollTop = 0;
  }

  function open(example: Example): void {
    attempt(openExample(editor, example));
    onClose();
  }

  function openFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !searching || !shown[0]) return;
    // Or the same press would work the button that gets the focus back.
    event.preventDefault();
    open(shown[0]);
  }

  return (
    <Dialog title="Examples" size="large" onClose={onClose}>
      <div className={styles.gallery}>
        <div className={styles.bar}>
          <SearchField
            label="Search the examples"
            takesFocus
            className={styles.search}
            value={search}
            onChange={(text) => show(text, chosen)}
            onKeyDown={openFirst}
          />
          <Tabs
            label="Topics"
            className={styles.tabs}
            options={TABS.map((value) => ({ value, label: value }))}
            value={tab}
            onChange={(topic) => show('', topic)}
          />
          <InspectButton />
        </div>
        <div ref={panel} role="tabpanel" aria-label={tab} className={styles.panel}>
          <Sections
            examples={shown}
            headingOf={({ topic, section }) => (tab === ALL ? topic : section)}
            onOpen={open}
          />
          <div role="status">
            {shown.length === 0 ? (
              <EmptyState icon={SearchX} title="No example matches">
                Try fewer words, or choose a topic.
              </EmptyState>
            ) : (
              searching && <span className="visually-hidden">{shown.length} found</span>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
