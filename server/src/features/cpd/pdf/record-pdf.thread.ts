import { getBrandColors } from '@vetportal/contract/brand-colors';
import { activityKindLabels } from '@vetportal/contract/certificates';
import { getCreditTowardsTarget } from '@vetportal/contract/cpd';
import { formatLongDay, formatPeriod } from '../../../platform/days';
import { renderPdf } from '../../../platform/pdf/document';
import {
  colors,
  drawCertificate,
  fullWidth,
  margin,
  SummaryPages,
  type PrintableCertificate,
  type PrintableDesign,
  type Table,
} from '../../certificate-pdf';
import type { DeclaredActivity, VetRecord } from '../record';

type PrintableRecord = Omit<VetRecord, 'certificates'> & {
  certificates: PrintableCertificate[];
  /** The summary has no signature, because it also lists what the vet has only declared. */
  design?: PrintableDesign;
};

const { ink, inkSoft } = colors;

/** Prints the summary pages, followed by one page for each certificate. */
export function printRecord(record: PrintableRecord, publicUrl: string): Promise<Buffer> {
  const { vet, period, today, certificates, imported, declared, design } = record;
  const main = design?.color || colors.teal;
  const registration = vet.registrationNumber && `Registration number ${vet.registrationNumber}`;

  return renderPdf(`CPD record: ${vet.name}`, (newSheet) => {
    const pages = new SummaryPages(newSheet, main);
    if (design?.logo) pages.drawLetterhead(design.logo);
    const heading = [design?.portalName, 'Record of continuing professional development'];
    pages.drawParagraph(heading.filter(Boolean).join(' · '), { size: 11, color: main });
    pages.drawParagraph(vet.name, { size: 26, face: 'heading', color: ink });
    const subtitle = [registration, vet.country, formatPeriod(period)].filter(Boolean).join(' · ');
    pages.drawParagraph(subtitle, { size: 11, color: inkSoft }, 16);
    drawTotals(pages, record);
    pages.drawTable(toCertificateTable(certificates));
    if (imported.length > 0) pages.drawTable(toImportedTable(imported));
    if (declared.length > 0) pages.drawTable(toDeclaredTable(declared));
    pages.addFooters(
      `Made on ${formatLongDay(today)} at ${publicUrl} · Summary page`,
      'My CPD record in the portal',
    );

    for (const certificate of certificates) drawCertificate(newSheet(), certificate);
  });
}

function drawTotals(pages: SummaryPages, { totals, progress }: PrintableRecord): void {
  const figures: [figure: string, label: string, detail: string][] = [
    [String(totals.certified_credit), 'Certified credit', 'From certificates that stand'],
    [String(totals.declared_credit), 'Self-declared credit', 'From outside activities'],
  ];
  if (totals.imported_activities > 0) {
    figures.splice(1, 0, [
      String(totals.imported_credit),
      'Imported credit',
      'From earlier records',
    ]);
  }
  if (progress) {
    const figure = `${getCreditTowardsTarget(progress)} of ${progress.target}`;
    const label =
      progress.imported_activities > 0
        ? 'Certified and imported, this cycle'
        : "Certified credit toward this cycle's target";
    figures.push([figure, label, formatPeriod(progress)]);
  }
  const { sheet, y } = pages;
  const { primary, primarySoft } = getBrandColors(pages.mainColor);
  const [gap, height] = [12, 76];
  const width = (fullWidth - gap * (figures.length - 1)) / figures.length;
  figures.forEach(([figure, label, detail], index) => {
    const x = margin + index * (width + gap);
    const getLineBox = (top: number, height: number) => ({
      x: x + 14,
      y: y + top,
      width: width - 28,
      height,
    });
    sheet.rectangle({ x, y, width, height }, { fill: primarySoft });
    sheet.text(figure, getLineBox(7, 34), { size: 24, face: 'heading', color: primary });
    sheet.text(label, getLineBox(40, 14), { size: 9.5, color: ink });
    sheet.text(detail, getLineBox(54, 12), { size: 8.5, color: inkSoft });
  });
  pages.y += height;
  if (!progress?.target_note) return;
  pages.y += 8;
  pages.drawParagraph(`About the target: ${progress.target_note}`, { size: 9.5, color: inkSoft });
}

const createColumns = (extraHeading: string): Table['columns'] => [
  { heading: 'Date', width: 104 },
  { heading: 'Activity', width: 226 },
  { heading: 'Kind', width: 80 },
  { heading: 'Provider', width: 130 },
  { heading: extraHeading, width: 100 },
  { heading: 'Credit', width: 44 },
];

function toCertificateTable(certificates: PrintableCertificate[]): Table {
  return {
    title: 'Certificates',
    note:
      certificates.length > 0
        ? 'Each follows this summary, and its QR code shows whether it stands.'
        : 'None in this period.',
    columns: createColumns('Serial number'),
    rows: certificates.map((each) => ({
      cells: [
        formatLongDay(each.earnedOn),
        each.title,
        activityKindLabels[each.kind],
        each.providerAccreditationNumber
          ? `${each.provider}\nAccreditation number ${each.providerAccreditationNumber}`
          : each.provider,
        each.serial,
        String(each.credit ?? '–'),
      ],
      remark: ['Accreditation number', each.accreditationNumber],
    })),
  };
}

function toImportedTable(imported: VetRecord['imported']): Table {
  return {
    title: 'Imported credits',
    note: "Imported by an admin from the association's earlier records. The portal issued no certificate for them.",
    columns: [
      { heading: 'Date', width: 104 },
      { heading: 'Activity', width: 306 },
      { heading: 'Provider', width: 230 },
      { heading: 'Credit', width: 44 },
    ],
    rows: imported.map((each) => ({
      cells: [formatLongDay(each.earnedOn), each.title, each.provider, String(each.credit)],
    })),
  };
}

function toDeclaredTable(declared: DeclaredActivity[]): Table {
  return {
    title: 'Self-declared activities',
    note: 'Entered by the vet, and not checked by the portal.',
    columns: createColumns('Evidence'),
    rows: declared.map((each) => ({
      cells: [
        formatLongDay(each.doneOn),
        each.title,
        each.kind,
        each.provider,
        each.evidence ? 'On file' : 'None',
        String(each.credit ?? '–'),
      ],
      remark: ['Reflection', each.reflection],
    })),
  };
}
