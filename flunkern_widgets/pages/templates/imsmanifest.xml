<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="flunkern-lesson-{{ number }}-{{ lang }}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="flunkern">
    <organization identifier="flunkern">
      <title>Flunkern</title>
      <item identifier="lesson" identifierref="page">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="lessons/{{ number }}/index.html?lms=1&amp;lang={{ lang }}">
      <file href="lessons/{{ number }}/index.html"/>
      {%- for name in files %}
      <file href="{{ name }}"/>
      {%- endfor %}
    </resource>
  </resources>
</manifest>
