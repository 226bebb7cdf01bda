import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@shared/locales/text';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { ChoiceField } from './fields';

export function LanguageField(props: { value: Language; onChange: (language: Language) => void }): ReactNode {
  const t = useT();
  return (
    <ChoiceField
      label={t('report.language')}
      choices={LANGUAGES}
      nameOf={(choice) => LANGUAGE_NAMES[choice]}
      {...props}
    />
  );
}
