"""An offline page as a SCORM 1.2 package. `web/publish/scorm.js` does the talking to the platform."""

import io
import zipfile
from xml.sax.saxutils import escape

from threshold_lab.predictions import printable

_LONGEST_TITLE = 200
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="threshold-lab-{slug}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="item" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def scorm_package(slug: str, title: str, page: str) -> bytes:
    manifest = _MANIFEST.format(slug=slug, title=escape(printable(title)[:_LONGEST_TITLE]))
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("imsmanifest.xml", manifest)
        archive.writestr("index.html", page)
    return package.getvalue()
