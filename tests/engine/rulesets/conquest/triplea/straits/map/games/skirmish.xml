<?xml version="1.0"?>
<!-- Old spellings, other letter case, and variables. -->
<game>
  <info name="Skirmish" version="1"/>
  <variableList>
    <variable name="Near"><element name="West"/></variable>
    <variable name="Lands"><element name="$Near$"/><element name="Marsh"/></variable>
    <variable name="Worths"><element name="5"/><element name="2"/></variable>
  </variableList>
  <MAP>
    <territory name="West"/>
    <Territory name="Marsh" water="FALSE"/>
    <territory name="Hills"/>
    <connection t1="West" t2="Marsh"/>
    <connection t1="Marsh" t2="West"/>
    <connection t1="Marsh" t2="Hills"/>
  </MAP>
  <playerList><player name="Reds"/></playerList>
  <attatchmentList>
    <attatchment foreach="$Lands$:$Worths$" name="territoryAttatchment" attatchTo="@Lands@" javaClass="games.strategy.triplea.attatchments.TerritoryAttatchment" type="territory">
      <option name="Production" value="@Worths@"/>
    </attatchment>
    <attatchment name="territoryAttatchment" attatchTo="Hills" javaClass="TerritoryAttachment" type="territory">
      <option name="isImpassible" value="True"/>
    </attatchment>
    <attatchment name="objectiveAttatchment1" attatchTo="Reds" javaClass="RulesAttachment" type="player">
      <option name="objectiveValue" value="1"/>
      <option name="directOwnershipTerritories" value="$Lands$"/>
    </attatchment>
  </attatchmentList>
  <propertyList>
    <property name="National Objectives" value="false"><value>TRUE</value></property>
  </propertyList>
</game>
