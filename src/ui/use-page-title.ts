import { useEffect } from 'react';
import { useWork } from './page-context';

export function usePageTitle(): void {
  const title = useWork(({ settings }) => settings.title.trim());
  useEffect(() => {
    document.title = title ? `${title} · Bitslice` : 'Bitslice';
  }, [title]);
}
