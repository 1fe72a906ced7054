// An outline, as a renderer's second material. It is drawn after the sky, which would paint over an additive
// one. For a hard-edged mesh, put the result of sdfx::outline_normals in UV channel 3.
// Written for URP 14 to 17; not run in Unity.
Shader "sdfx/Outline" {
    Properties {
        [HDR][MainColor] _Color ("Color", Color) = (0, 0, 0, 1)
        _Thickness ("Thickness in world units", Float) = 0
        _Pixels ("Thickness in pixels", Float) = 2
        [ToggleUI] _UseBakedNormals ("Normals from UV channel 3", Float) = 0
        [Enum(Opaque, 0, Additive, 1)] _DstBlend ("Blend", Float) = 0
        [ToggleUI] _ZWrite ("Write depth (off for additive)", Float) = 1
    }

    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent" }
        Cull Front
        Blend One [_DstBlend]
        ZWrite [_ZWrite]

        HLSLINCLUDE
        #include "sdfx_urp.hlsl"

        CBUFFER_START(UnityPerMaterial)
            float4 _Color;
            float _Thickness;
            float _Pixels;
            float _UseBakedNormals;
        CBUFFER_END

        Varyings OutlineVertex(Attributes input) {
            input.normalOS = _UseBakedNormals > 0.5 ? input.outlineNormalOS : input.normalOS;
            Varyings output = SurfaceVertex(input);
            float4 positionCS = TransformWorldToHClip(sdfx_outline_position(output.positionWS, output.normalWS, _Thickness));
            float4 normalCS = mul(GetWorldToHClipMatrix(), float4(output.normalWS, 0.0));
            output.positionCS = sdfx_outline_clip_position(positionCS, normalCS, _Pixels, GetScaledScreenParams().xy);
            return output;
        }

        float4 ColorPixel(Varyings input) : SV_Target {
            return _Color;
        }
        ENDHLSL

        Pass {
            Name "Outline"
            Tags { "LightMode" = "SRPDefaultUnlit" }
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex OutlineVertex
            #pragma fragment ColorPixel
            #pragma multi_compile_instancing
            ENDHLSL
        }
    }
}
