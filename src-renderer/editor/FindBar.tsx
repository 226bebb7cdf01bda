import { Button, Checkbox, Input } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import { message, type Text } from '@shared/locales/text';
import type { Range, Search } from '@shared/project/edits';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { IconButton } from '../controls/IconButton';
import { selectedRange, useEditor } from './editor-state';
import type { SheetController } from './sheet-controller';

export function FindBar({ sheet }: { sheet: SheetController }): ReactNode {
  const t = useT();
  const box = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState<Search>({ text: '', matchCase: false, wholeCell: false });
  const [replacement, setReplacement] = useState('');
  const [outcome, setOutcome] = useState<Text>('');
  const requests = useEditor((state) => state.findRequests);
  useEffect(() => box.current?.select(), [requests]);

  async function findNext(): Promise<void> {
    const found = await request('dataset.find', { view: sheet.view, search, from: sheet.viewpoint.anchor });
    setOutcome(found ? '' : message('find.none'));
    if (found) sheet.goTo(found);
  }

  const replaceIn = async (range?: Range): Promise<number> =>
    (await sheet.edit({ kind: 'replace', search, replacement, range })) ?? 0;

  async function replaceOne(): Promise<void> {
    const { anchor } = sheet.viewpoint;
    await replaceIn(selectedRange({ anchor, reach: anchor }));
    await findNext();
  }

  /** As in Excel, a selection of several cells limits it. */
  async function replaceAll(): Promise<void> {
    const { range } = sheet;
    const several = range.top < range.bottom || range.left < range.right;
    const count = await replaceIn(several ? range : undefined);
    setOutcome(message(several ? 'find.replacedInSelection' : 'find.replaced', { count }));
  }

  function close(): void {
    useEditor.setState({ findRequests: 0 });
    sheet.focus();
  }

  const empty = search.text === '';
  const onEnter =
    (act: () => Promise<void>) =>
    ({ key, nativeEvent }: KeyboardEvent): void => {
      if (nativeEvent.isComposing) return;
      if (key === 'Enter' && !empty) void act();
      if (key === 'Escape') close();
    };
  const toggle = (name: 'matchCase' | 'wholeCell'): ReactNode => (
    <Checkbox
      label={t(`find.${name}`)}
      checked={search[name]}
      onChange={() => setSearch({ ...search, [name]: !search[name] })}
    />
  );

  return (
    <search className="view-bar find-bar">
      <Input
        ref={box}
        size="small"
        aria-label={t('find.what')}
        placeholder={t('find.what')}
        value={search.text}
        onChange={(_, { value }) => setSearch({ ...search, text: value })}
        onKeyDown={onEnter(findNext)}
      />
      <Button size="small" disabled={empty} onClick={() => void findNext()}>
        {t('find.next')}
      </Button>
      <Input
        size="small"
        aria-label={t('find.with')}
        placeholder={t('find.with')}
        value={replacement}
        onChange={(_, { value }) => setReplacement(value)}
        onKeyDown={onEnter(replaceOne)}
      />
      <Button size="small" disabled={empty} onClick={() => void replaceOne()}>
        {t('action.replace')}
      </Button>
      <Button size="small" disabled={empty} onClick={() => void replaceAll()}>
        {t('find.replaceAll')}
      </Button>
      {toggle('matchCase')}
      {toggle('wholeCell')}
      <span className="muted small ellipsis spacer" role="status">
        {t.text(outcome)}
      </span>
      <IconButton small label={t('button.close')} icon={<DismissRegular />} onClick={close} />
    </search>
  );
}
