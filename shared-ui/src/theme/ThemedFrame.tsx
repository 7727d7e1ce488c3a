import type { Theme } from '@vetportal/contract/host';
import { useHost } from '@vetportal/module-kit';
import { ConfigProvider, type ThemeConfig } from 'antd';
import { LoaderCircle } from 'lucide-react';
import { useMemo, type PropsWithChildren, type ReactNode } from 'react';
import styles from './ThemedFrame.module.css';

// antd's own loading icon is removed after a transition. After a very fast response that transition
// never ends, and the icon stays in the button's accessible name.
const buttonConfig = {
  loadingIcon: (
    <LoaderCircle size={16} role="img" aria-label="loading" className={styles.spinner} />
  ),
};

/** Applies the shell's theme to the antd components inside it. It can be a module's `frame`. */
export default function ThemedFrame({ children }: PropsWithChildren): ReactNode {
  const { theme } = useHost();
  const config = useMemo(() => toAntdTheme(theme), [theme]);
  return (
    <ConfigProvider theme={config} button={buttonConfig} wave={{ disabled: true }}>
      {children}
    </ConfigProvider>
  );
}

function toAntdTheme(theme: Theme): ThemeConfig {
  return {
    token: {
      colorPrimary: theme.primary,
      colorPrimaryHover: theme.primaryDeep,
      colorPrimaryBg: theme.primarySoft,
      colorPrimaryBgHover: theme.primarySoft,
      colorPrimaryBorder: theme.primary,
      colorLink: theme.primary,
      colorLinkHover: theme.primaryDeep,
      colorInfo: theme.primary,
      colorInfoBg: theme.primarySoft,
      colorSuccess: theme.success,
      colorSuccessBg: theme.successSoft,
      colorWarning: theme.warning,
      colorWarningBg: theme.accentSoft,
      colorError: theme.danger,
      colorErrorBg: theme.dangerSoft,
      colorText: theme.ink,
      colorTextSecondary: theme.inkSoft,
      colorTextDescription: theme.inkSoft,
      colorTextPlaceholder: '#6b7876',
      colorBorder: theme.lineStrong,
      colorBorderSecondary: theme.line,
      colorBgLayout: theme.paper,
      controlOutline: theme.primarySoft,
      fontFamily: theme.font,
      // Below 16, Safari on a phone zooms in on a focused field.
      fontSize: 16,
      fontSizeLG: 16,
      fontSizeSM: 14,
      controlHeight: 40,
      controlInteractiveSize: 20,
      lineWidthFocus: 2,
      borderRadius: 8,
      borderRadiusLG: 12,
    },
    components: {
      Button: {
        fontWeight: 500,
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
        contentFontSizeSM: 14,
        paddingInlineSM: 12,
        controlHeightSM: 34,
      },
      Table: { headerBg: theme.paper, cellFontSize: 14, cellFontSizeMD: 14, cellFontSizeSM: 14 },
    },
  };
}
